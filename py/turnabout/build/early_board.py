"""Exports what the early board needs as data. static/startup/types.d.ts gives its shape."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import chain

from turnabout.app import viewport
from turnabout.app.storage.progress import answer_id
from turnabout.app.thumbnails import SHOWS_AS
from turnabout.build import dailies, early_game, tiles
from turnabout.core import limits, links
from turnabout.core.kind import Kind
from turnabout.core.links import EDIT, PLAY, WATCH, game_or_first
from turnabout.core.messages import _
from turnabout.core.puzzle import P
from turnabout.core.seeded_names import GENERATED
from turnabout.core.sets import GALLERY
from turnabout.core.styles import COLOURS, FONT, STYLES
from turnabout.kinds import KINDS, LINKS, MAZE, PICTURE
from turnabout.kinds.names import HIDDEN, unsolved_name
from turnabout.maze import model, rules
from turnabout.picture.model import blank as blank_picture
from turnabout.play import camera
from turnabout.play.puzzles import new_game

Json = dict[str, object]


def exported() -> Json:
    mazes, pictures = tiles.maze_levels(), tiles.picture_levels()
    drawn = (tile for level in mazes + pictures for tile in level.tiles.values())
    used = {"ruler", *(layer.style for tile in drawn for layer in tile.layers)}
    readable, close = camera.FOR_SIGNS
    return {
        "kinds": {
            MAZE.id: _kind(MAZE, mazes, _modes(MAZE), upward=False),
            PICTURE.id: _kind(PICTURE, pictures, _modes(PICTURE), upward=True),
        },
        "styles": {name: style for name, style in _styles() if name in used},
        "ground": COLOURS["ground"],
        "font": FONT,
        "pixels": {
            "margin": viewport.MARGIN,
            "bareMargin": viewport.BARE_MARGIN,
            "fitAtMost": viewport.FIT_AT_MOST,
            "zoomAtMost": viewport.ZOOM_AT_MOST,
            "readable": readable,
            "close": close,
        },
        "words": words(),
        "game": early_game.rules(),
        "welcome": MAZE.welcome.link,
        "dailyMonths": list(dailies.by_month()),
        "generatedName": GENERATED,
        "limits": {
            "bytes": links.MOST_BYTES,
            "setBytes": limits.SET_BYTES,
            "setPuzzles": limits.SET_PUZZLES,
            "name": limits.NAME_LENGTH,
            "author": limits.AUTHOR_LENGTH,
            "note": limits.NOTE_LENGTH,
        },
    }


def _styles() -> Iterator[tuple[str, Json]]:
    """From the bottom up."""
    for name in STYLES:
        copies = chain(*tiles.BRIDGE_STYLES) if name == "route" else ()
        for one in (name, *copies):
            style = STYLES[one.split()[0]]
            yield one, {"colours": COLOURS[style.colour], **style._asdict()}


def _kind(kind: Kind[P], levels: list[tiles.Level], modes: Json, upward: bool) -> Json:
    def tile(one: tiles.Tile) -> Json:
        return {"at": one.at, "layers": [layer[:2] for layer in one.layers if layer.path]}

    return {
        "id": kind.id,
        "upward": upward,
        "modes": modes,
        "levels": [
            {
                "scale": level.scale,
                "tiles": {name: tile(one) for name, one in level.tiles.items()},
            }
            for level in levels
        ],
    }


def _modes(kind: Kind[P]) -> Json:
    # It shows no more of an answer than a thumbnail does.
    shown = kind.games[game_or_first(kind, SHOWS_AS)].reveals
    plain = {"steered": False, "timed": False, "sight": 0, "reveals": shown}
    modes: Json = {EDIT: {"panel": "draw", **plain}, WATCH: {"panel": "watch", **plain}}
    for mode in kind.games:
        game = new_game(kind.blank(1, 1), mode)
        timed = game.steered or game.typed is not None
        modes[mode] = {
            "panel": "play",
            "steered": game.steered,
            "timed": timed,
            "typed": game.typed is not None,
            "hidesName": kind.games[mode].hides_name,
            "sight": game.sight,
            "reveals": [one for one in kind.games[mode].reveals if one in shown],
        }
    return modes


def words() -> Json:
    """The early board's texts, in the current language."""
    return {
        "title": _("{name} – Turnabout"),
        "whole": _("See it all"),
        "closeUp": _("Close up"),
        "damaged": _(links.DAMAGED),
        "byline": _("By {author}"),
        "hidden": _(HIDDEN),
        "numbered": {
            f"{answer_id(KINDS.of(one), one, PLAY).rpartition('.')[2]}.{one.name}": unsolved_name(
                one, PLAY
            )
            for one in (LINKS.read(example.link).puzzle for example in PICTURE.examples)
        },
        "actions": early_game.actions(),
        "game": early_game.words(),
        "setTitles": {GALLERY: _(GALLERY)},
        "kinds": {
            MAZE.id: _kind_words(MAZE, _maze_words()),
            PICTURE.id: _kind_words(PICTURE, _picture_words()),
        },
    }


def _kind_words(kind: Kind[P], modes: Json) -> Json:
    names = {name: _(shown) for name, shown in kind.words.names.items() if _(shown) != name}
    generated = {word: _(shown) for word, shown in kind.words.generated.items()}
    return {
        "untitled": _(kind.words.untitled),
        "names": names,
        "generated": generated,
        "modes": modes,
    }


def _mode_texts(texts: list[str], meanwhile: str = "") -> Json:
    return {"rules": texts, "meanwhile": meanwhile}


def _maze_words() -> Json:
    blank = model.blank(1, 1)
    # In the order that maze.js counts them.
    samples = [
        replace(blank, rule=rule, signs=signs)
        for rule in model.Rule
        for signs in (bytes(4), b"\1" * 4)
    ]
    texts = {foot: [rules.in_brief(maze, foot) for maze in samples] for foot in (False, True)}
    modes: Json = {mode: _mode_texts(texts[False]) for mode in (EDIT, WATCH)}
    for mode in MAZE.games:
        on_foot = bool(new_game(blank, mode).sight)
        modes[mode] = _mode_texts(texts[on_foot])
    return modes


def _picture_words() -> Json:
    modes: Json = {mode: _mode_texts([_(PICTURE.welcome.rule)]) for mode in (EDIT, WATCH)}
    for mode in PICTURE.games:
        game = new_game(blank_picture(1, 1), mode)
        # The description to decode takes a search to write, so it comes with Python.
        meanwhile = _("The lines to decode are on their way.")
        if game.typed is not None:
            meanwhile = _("Start by eye: the controls are on their way.")
        modes[mode] = _mode_texts([game.message], meanwhile)
    return modes
