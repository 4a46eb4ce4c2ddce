"""Results, the gallery, dailies, what comes next, and answers that are kept hidden."""

import json
from dataclasses import replace
from datetime import date, timedelta

import pytest

from tests import naive, samples
from tests.naive import Naive
from tests.unit.tabs import KEYS, MemoryStorage, Tab, playing, win
from turnabout.app.screen import Dialog
from turnabout.app.storage.progress import Effort
from turnabout.app.storage.results import Grade, Results
from turnabout.core.jobs import finish
from turnabout.kinds import KINDS, LINKS, MAZE, PICTURE
from turnabout.maze import dailies, model
from turnabout.maze.generate.levels import LEVELS
from turnabout.maze.generate.mazes import STYLES, Recipe, generate
from turnabout.play import gallery, result

GALLERY = list(gallery.puzzles())
FORK = samples.puzzle(samples.FORK)


def figures(tab):
    return dict(result.statistics(tab.mode.game))


def test_hints_on_every_move_do_not_earn_the_shortest():
    tab = win(playing(FORK).move_by_move(), "h", "h")
    for shown in (tab, tab.reload(), tab.press("r", "u"), win(tab.press("Backspace"))):
        assert shown.mode.game.message == "You reached the goal in 4 moves, with 4 hints."
    assert Results(tab.store).of_puzzle(MAZE, FORK) is Grade.SOLVED


def test_a_restart_keeps_the_hints_until_the_game_is_won():
    tab = win(playing(FORK).press("ArrowUp", "h", "r"))
    assert figures(tab)["Hints"] == "1"
    assert win(tab.press("r")).mode.game.message.endswith("That is the shortest!")
    assert Results(tab.store).of_puzzle(MAZE, FORK) is Grade.FLAWLESS


def test_a_look_at_the_answer_is_remembered():
    tab = win(playing(FORK).press("g").reload())
    assert tab.mode.game.message == "You reached the goal in 4 moves, after seeing the answer."


def test_time_counts_while_the_game_is_in_sight_and_unfinished(clock):
    tab = playing(FORK)
    clock.wait(20)
    tab.press("ArrowUp")
    clock.wait(10)
    tab.mode.set_in_sight(False)
    clock.wait(500)
    tab.reload()
    clock.wait(45)
    tab.press("ArrowUp")
    clock.wait(99)
    tab.press("ArrowUp").mode.set_in_sight(False)
    assert figures(tab.reload()) == {"Moves": "4", "Shortest": "4", "Time": "1:15", "Hints": "0"}


def test_two_tabs_side_by_side_count_the_time_once(clock):
    one = playing(FORK)
    two = Tab(one.shared, LINKS.fragment(FORK, "play"))
    for tab, other in ((one, two), (two, one)):
        clock.wait(10)
        tab.press("ArrowUp")
        other.wake()
    assert figures(one)["Time"] == "0:20"


def test_a_win_by_one_drag_has_its_time(clock):
    tab = playing(FORK)
    clock.wait(7)
    tab.stroke((3, 1), (1, 1), (1, 3))
    assert figures(tab)["Time"] == "0:07"


def test_each_hint_in_a_picture_counts():
    tab = playing(samples.LIST).press("h")
    tab.stroke((10, 2), (8, 2))
    tab.press("h").stroke((9, 3))
    assert (tab.mode.game.won, figures(tab)["Hints"]) == (True, "2")


def test_a_shared_result_reveals_neither_a_move_nor_how_many(clock):
    tab = playing(replace(model.blank(3, 2), goal=3, rule=model.Rule.ANY_TURN)).move_by_move()
    clock.wait(532)
    tab.press(*map(KEYS.get, "NNE"), "h", "ArrowDown")
    assert result.to_share("Mine", tab.mode.game, 3).split("\n") == [
        "Turnabout: Mine",
        "✓ Solved in 8:52. 2 moves over the shortest. 1 hint.",
        "Streak: 3 days",
    ]


def test_the_welcome_gives_no_gallery_puzzle_away():
    tab = Tab()
    for kind in KINDS:
        tab.workspace.set_kind(kind)
        assert tab.settle().features.draw.welcome
        assert tab.editor.analysis.verdict.works
        assert replace(tab.puzzle, name="") not in [replace(one, name="") for one in GALLERY]
    assert tab.reload().features.draw.welcome
    tab.stroke((1, 1))
    assert not tab.features.draw.welcome
    assert not Tab(address=LINKS.fragment(FORK)).features.draw.welcome


def test_the_gallery_shows_what_is_solved_and_has_an_end():
    tab, played = Tab(), []
    tab.gallery.play_first()
    while not tab.workspace.screen.dialog:
        played.append(win(tab.settle()).puzzle)
        tab.features.play.next_puzzle()
    assert played == [puzzle for puzzle in GALLERY if puzzle.kind == "maze"]
    assert (tab.workspace.screen.dialog, tab.gallery.summary) == (
        Dialog.GALLERY,
        "24 of 39 solved.",
    )
    assert tab.notices.in_dialog.startswith("That was the last one.")
    for picture in GALLERY[len(played) :]:
        tab.gallery.play(picture, "encode")
        tab.settle().mode.write(naive.picture_description(naive.black_places(picture)))
    tab.reload().gallery.show()
    assert tab.gallery.summary.startswith("You have solved the whole gallery.")


def test_a_win_stored_before_there_were_results_counts():
    storage = win(playing(GALLERY[1])).shared
    (key,) = (key for key in storage if "progress:" in key)
    tab = Tab(MemoryStorage({key: '{"version": 1, "state": "NNE", "saved": 1}'}))
    tab.gallery.show()
    assert tab.settle().gallery.summary == "1 of 39 solved."
    tab.gallery.play(GALLERY[1])
    assert figures(tab.settle())["Time"] == "–"


def test_frozen_results_and_marks_open(root, clock):
    frozen = json.loads((root / "tests/frozen/storage-1-games.json").read_text("utf-8"))
    clock.day = date(2027, 3, 5)
    tab = Tab(MemoryStorage(frozen), LINKS.fragment(FORK, "play"))
    trip, results = tab.mode.game.trip, Results(tab.store)
    assert (tab.walked, trip.abandoned, trip.pencilled) == ("NN", {17, 21, 34}, {9})
    assert (tab.mode.attempt.effort, tab.settings.assisted) == (Effort(61500, 2), False)
    assert (results.of_puzzle(MAZE, FORK), results.streak(MAZE)) == (Grade.FLAWLESS, 1)
    assert (results.of_day(MAZE, date(2027, 3, 3)), tab.store.warning) == (Grade.SOLVED, "")


@pytest.mark.slow
def test_the_daily_rises_through_the_week():
    monday = date(2027, 3, 1)
    jobs = (dailies.generated(monday + timedelta(day)) for day in range(7))
    found = [Naive(finish(job)).measures() for job in jobs]
    for measure in ("moves", "deep_forks", "deep_forks_backwards"):
        counts = [each[measure] for each in found]
        assert counts == sorted(set(counts))


def test_a_streak_is_dailies_in_a_row_each_solved_on_its_day(clock):
    tab, monday = Tab(), date(2027, 3, 1)

    def streak(today, solve=None):
        clock.day = monday + timedelta(today)
        if solve is not None:
            tab.daily.play(monday + timedelta(solve))
            win(tab.settle().reload())
        return Results(tab.store).streak(MAZE)

    assert [streak(0), streak(0, 0), streak(1), streak(1, 1), streak(2)] == [0, 1, 1, 2, 2]
    assert [streak(3), streak(3, 2), streak(3, 3)] == [0, 0, 1]
    assert Results(tab.store).of_day(MAZE, monday + timedelta(2)) is Grade.FLAWLESS


def test_closing_the_gallery_cancels_a_daily():
    tab = Tab()
    before = tab.puzzle
    tab.gallery.show()
    tab.daily.play(date(2027, 3, 7))
    tab.workspace.set_dialog(None)
    assert tab.settle().puzzle == before


@pytest.mark.slow
@pytest.mark.parametrize("style", STYLES)
@pytest.mark.parametrize("level", LEVELS)
def test_after_someones_link_comes_a_maze_of_its_size_and_level(level, style):
    maze = replace(finish(generate(Recipe(5, 6, 1, level, style))), name="A friend's")
    tab = playing(maze, "foot")
    tab.features.play.next_puzzle()
    request = tab.settle().generating.made.request
    rows, cols, fields = (
        request.rows,
        request.cols,
        {"level": request.level, "style": request.style},
    )
    assert (rows, cols, fields) == (5, 6, {"level": level, "style": style})
    assert tab.workspace.screen.mode == "foot"


def test_the_next_puzzle_can_be_cancelled_and_a_picture_has_one_too():
    tab = playing(FORK)
    tab.features.play.next_puzzle()
    tab.generating.cancel()
    assert tab.settle().puzzle == FORK
    tab = playing(samples.LIST)
    tab.features.play.next_puzzle()
    assert (tab.settle().puzzle.cells.count(1), tab.puzzle.name[:12]) == (4, "Picture10x10")


@pytest.mark.parametrize(
    ("text", "game", "mode"),
    [
        (samples.FORK, "play", "edit"),
        (samples.FORK, "foot", "watch"),
        (samples.LIST, "play", "encode"),
        (samples.LIST, "encode", "play"),
    ],
)
def test_what_reveals_an_unsolved_answer_asks_first_and_once(text, game, mode):
    tab = playing(text, game)
    tab.spoilers.set_mode(mode)
    assert (tab.workspace.screen.mode, tab.workspace.screen.dialog) == (game, Dialog.SPOILER)
    tab.spoilers.agree()
    assert (tab.workspace.screen.mode, tab.workspace.screen.dialog) == (mode, None)
    tab.workspace.set_mode(game)
    tab.settle().reload().spoilers.set_mode(mode)
    assert tab.workspace.screen.mode == mode


def test_nothing_is_asked_where_nothing_is_hidden():
    own, seen = Tab(address=LINKS.fragment(FORK)).name("Mine"), Tab(address=LINKS.fragment(FORK))
    for tab in (own, seen):
        tab.workspace.play()
    solved, given_up = win(playing(FORK)).press("r"), playing(FORK).press("g")
    for tab in (own.settle().reload(), seen.settle(), solved, given_up):
        tab.spoilers.set_mode("edit")
        assert tab.workspace.screen.mode == "edit"
    tab = playing(FORK, "foot")
    tab.spoilers.set_mode("play")
    assert tab.workspace.screen.mode == "play"


def test_going_round_by_the_other_kind_reveals_nothing():
    tab = playing(FORK)
    tab.workspace.set_kind(PICTURE)
    tab.workspace.set_mode("edit")
    tab.workspace.set_kind(MAZE)
    assert (tab.puzzle, tab.workspace.screen.mode) == (FORK, "play")


@pytest.mark.parametrize("puzzle", [model.blank(3, 3), PICTURE.blank(3, 3), FORK])
def test_share_opens_to_play_and_warns_of_an_unsolvable_puzzle_for_any_link(puzzle):
    tab = Tab(address=LINKS.fragment(puzzle))
    tab.sharing.show()
    assert LINKS.read(tab.settle().sharing.url("")).mode == "play"
    for choice in ((True, False), (True, True), (False, False)):
        tab.sharing.choose(*choice)
        assert tab.sharing.warning.startswith("Nobody can solve this yet. No ") == (puzzle != FORK)


def test_an_image_has_the_solution_only_when_that_is_asked_for_again():
    tab = playing(FORK)
    tab.sharing.with_solution = True
    tab.sharing.show()
    assert not tab.sharing.with_solution


def test_a_line_pointed_at_in_a_replay_is_deselected_by_a_step():
    watcher = playing(samples.LIST, "watch").press("ArrowRight").mode
    watcher.pointed_line = 0
    watcher.forward()
    assert watcher.pointed_line is None
