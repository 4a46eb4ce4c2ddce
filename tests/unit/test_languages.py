"""Each translation is complete, and changes only what a user reads."""

import json
import re
from dataclasses import replace
from datetime import date
from string import Formatter

import pytest
from babel.messages import Catalog, pofile

from tests import catalogues, samples
from tests.catalogues import CHINESE, chinese, in_chinese
from tests.unit.tabs import KEYS, Tab, frozen, playing
from turnabout.build import languages
from turnabout.core import messages
from turnabout.core.errors import PuzzleError
from turnabout.core.jobs import finish
from turnabout.core.links import WATCH
from turnabout.core.svg import svg
from turnabout.core.text import load
from turnabout.core.wrapping import wrapped
from turnabout.draw.maze.keeping import Keep
from turnabout.kinds import KINDS, LINKS, figures
from turnabout.publish import worksheet


def forms(text):
    return [text] if isinstance(text, str) else list(text)


def fields(text):
    """With their formats. CodeMirror's field is a $."""
    found = {part[1:] for part in Formatter().parse(text) if part[1] is not None}
    return found | set(re.findall(r"\$", text))


def faults(catalogue, template):
    wanted, given = (
        {(one.context, one.id): one for one in messages if one.id}
        for messages in (template, catalogue)
    )
    found = [("unused", key) for key in given.keys() - wanted.keys()]
    for key, original in wanted.items():
        texts = forms(given[key].string) if key in given and not given[key].fuzzy else [""]
        if not all(texts) or len(texts) != (catalogue.num_plurals if original.pluralizable else 1):
            found.append(("missing", key))
        elif any(fields(text) != fields(forms(original.id)[-1]) for text in texts):
            found.append(("fields", key))
    return found


@pytest.mark.slow
@pytest.mark.parametrize("path", languages.sources(), ids=lambda path: path.stem)
def test_a_language_has_every_message_with_its_fields(path):
    with path.open("rb") as file:
        assert faults(pofile.read_po(file), catalogues.template()) == []


@pytest.mark.parametrize(
    ("text", "flags", "fault"),
    [
        (None, (), "missing"),
        ("", (), "missing"),
        ("{count:,} 步", ("fuzzy",), "missing"),
        ("步", (), "fields"),
        ("{cuont:,} 步", (), "fields"),
        ("{count:s} 步", (), "fields"),
        ("{count:,} {more}", (), "fields"),
    ],
)
def test_each_fault_of_a_translation_is_found(text, flags, fault):
    template, catalogue = Catalog(), Catalog()
    template.add("{count:,} moves")
    if text is not None:
        catalogue.add("{count:,} moves", text, flags=flags)
    assert faults(catalogue, template) == [(fault, (None, "{count:,} moves"))]


def test_a_damaged_language_stops_the_build_with_its_name(tmp_path):
    (path := tmp_path / "xx.po").write_text('msgid "Draw"\nmsgstr "a"\nnonsense\n')
    with pytest.raises(PuzzleError, match=r"xx\.po"):
        languages.compiled(path)


def test_building_the_languages_leaves_english_in_use():
    names = {tag: one.built_in["name"] for tag, one in languages.built().items()}
    assert names == {"en": "English", CHINESE: "简体中文"}
    assert (messages.language(), messages._("Draw")) == ("en", "Draw")


def leave_traces():
    """All that is stored, linked or written for the judge, without the random keys and the times."""
    tab, written = Tab(), []
    tab.name("")
    tab.features.saved.show()
    tab.library_list.duplicate(tab.workspace.document.key)
    tab.overview.keep(tab.gallery.as_set)
    tab.workspace.set_dialog(None)
    tab.daily.play(date(2027, 1, 4))
    assert tab.settle().press(KEYS["NESW"[tab.puzzle.heading]]).walked
    for text in (samples.FORK, samples.LOOP, samples.DESCRIPTION):
        tab.judging.open(load(text))
        tab.settle().workspace.keep()
        tab.judging.export()
        written += tab.settle().judging.input.typed, tab.judging.solved.output
    for kind in KINDS:
        tab.program(kind).replace(tab.program(kind).starter)
    written += [stop.fragment for stop in tab.bar.stops]
    unsteady = r'"(saved|milliseconds)": ?\d+|"saves": ?\{.*?\}|puzzle:[\w-]+'
    stored = (*tab.shared.values(), *tab.private.values())
    return written, sorted(re.sub(unsteady, "", value) for value in stored)


def test_links_stored_data_and_judge_text_are_the_same_in_chinese(clock):
    with in_chinese():
        translated = leave_traces()
    assert translated == leave_traces()


def test_the_projects_own_names_are_those_in_its_links():
    for kind in KINDS:
        for one in (kind.welcome, *kind.examples):
            assert LINKS.read(one.link).puzzle.name == one.name


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        ("Old town", "老城区"),
        ("Daily maze, 2027-01-04", "每日迷宫 2027-01-04"),
        ("Draw", "Draw"),
        ("Teacup", "Teacup"),
        ("{date} {x} 2027-01-04", "{date} {x} 2027-01-04"),
    ],
)
def test_only_the_projects_own_names_are_shown_translated(name, shown):
    maze = replace(samples.puzzle(samples.FORK), name=name)
    assert KINDS.title(maze) == name
    with in_chinese():
        assert KINDS.title(maze) == shown


def test_a_switch_keeps_undo_and_rewords_the_verdict():
    tab = playing(samples.FORK, "edit").name("Mine")
    with in_chinese():
        tab.reword()
        assert tab.settle().editor.analysis.verdict.summary == "4 步可解。最短路唯一。"
        tab.undo()
    assert tab.puzzle.name == samples.puzzle(samples.FORK).name


def test_a_switch_keeps_a_game_and_a_replay_where_they_are():
    game, replay = playing(samples.FORK).press("ArrowUp"), playing(samples.FORK, WATCH)
    replay.press("ArrowRight", "ArrowRight")
    with in_chinese():
        for tab in (game, replay):
            tab.reword()
            tab.settle()
        assert (game.walked, game.mode.game.message) == ("N", "你可以向北或东走。")
        assert replay.mode.step == 2


def test_a_switch_checks_an_output_again_and_leaves_the_finding_on_the_board():
    tab = Tab()
    tab.judging.open(load(samples.LOOP), load("Loop\n  (2,1) (2,2)\n"))
    puzzle, stops = tab.settle().puzzle, len(tab.bar.stops)
    with in_chinese():
        tab.reword()
        assert tab.settle().judging.checked.verdict.startswith("答案错误")
        assert tab.workspace.screen.proposal.summary.startswith("实线")
    assert (tab.puzzle, len(tab.bar.stops)) == (puzzle, stops)


def test_a_switch_keeps_an_edit_that_is_on_offer():
    tab = playing(samples.FORK, "edit")
    tab.editor.improving.start(Keep.ROUTE, "medium")
    offered = tab.settle().workspace.screen.proposal.puzzle
    with in_chinese():
        tab.reword()
        screen = tab.settle().workspace.screen
    assert (screen.can_apply, screen.proposal.puzzle) == (True, offered)
    assert "深岔路" in screen.proposal.summary


def test_a_switch_keeps_a_text_that_cannot_be_read_yet():
    tab = playing(samples.LIST, "edit")
    tab.editor.notations.write("description", "1 1\nQ,")
    with in_chinese():
        tab.settle().reword()
        typed = tab.settle().editor.notations.typed
    assert (typed.text, typed.message[:5]) == ("1 1\nQ,", "第 2 行")


def test_a_frozen_choice_of_language_opens_and_outlasts_other_settings(root):
    shared = frozen(root, "storage-1-language.json")
    before, settings = json.loads(shared["turnabout:settings"]), Tab(shared).settings
    assert settings.language == CHINESE
    settings.set_theme(settings.theme)
    assert json.loads(shared["turnabout:settings"]) == before


def test_paper_and_images_are_in_chinese():
    gallery = Tab().gallery.as_set
    with in_chinese():
        pages = finish(worksheet.lay_out(gallery, worksheet.Options(4))).sheets
        image = svg(figures.figure(gallery.puzzles[7]))
    for drawn in (*pages, image):
        assert re.findall("[a-z]{2,}", re.sub("<[^>]*>", " ", drawn)) == []
    assert chinese("Gallery") in pages[0]
    assert f'lang="{CHINESE}"' in image


def test_chinese_breaks_between_characters_but_not_before_its_punctuation():
    assert wrapped("靠右行驶，不能掉头。", 4.5) == ["靠右行", "驶，不能", "掉头。"]
    assert wrapped("到达“终点”的 START 处", 5) == ["到达“终", "点”的", "START", "处"]
