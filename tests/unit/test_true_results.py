"""A result claims only what happened, and no answer is shown without a question."""

from dataclasses import replace

import pytest

from tests import naive, samples
from tests.unit.tabs import KEYS, MemoryStorage, Tab, frozen, playing, win
from turnabout.app.handover import parameter
from turnabout.app.screen import Dialog
from turnabout.app.storage.results import Grade, Results
from turnabout.core.jobs import finish
from turnabout.core.sets import PuzzleSet
from turnabout.kinds import KINDS, LINKS, MAZE, PICTURE
from turnabout.kinds.generators import Request, generate
from turnabout.maze import model
from turnabout.publish.printing import Paper

FORK, LOOP, PICTURED = map(samples.puzzle, (samples.FORK, samples.LOOP, samples.LIST))
OTHER_PICTURE = samples.from_places([(1, 1), (1, 2), (2, 2)])
PICTURES = PuzzleSet("Week 2", (PICTURED, OTHER_PICTURE))
# Its shortest route is NE. NN is a wrong turning.
OPEN = replace(model.blank(3, 2), goal=3, rule=model.Rule.ANY_TURN)
SEEN = "✓ Solved. No move wasted. I had seen the answer."


@pytest.fixture(autouse=True)
def _stopped_clock(clock):
    pass


def claim(tab):
    return tab.features.play.result("").split("\n")[1]


def go_to(tab, puzzle, mode="play"):
    return tab.follow_link(LINKS.fragment(puzzle, mode))


def drive(tab, headings):
    return tab.move_by_move().press(*map(KEYS.get, headings))


def encode(tab):
    tab.mode.write(naive.picture_description(naive.black_places(tab.puzzle)))
    return tab


def give_up(tab):
    go_to(tab, FORK).press("g")


def give_up_win_and_restart(tab):
    win(go_to(tab, FORK, "foot").press("g", "u")).press("r")


def open_to_edit(tab):
    go_to(tab, replace(FORK, name="By another name"), "edit")


def watch(tab):
    go_to(tab, FORK, "watch")


def draw_it(tab):
    go_to(tab, replace(FORK, goal=1), "edit").workspace.edit(FORK)


def see_a_sets_key(tab):
    tab.follow_link(
        LINKS.set_url(PuzzleSet("", (LOOP,) * 6 + (FORK,)), "")
    ).features.play.show_set()
    tab.features.sets.print()
    tab.printing.choose(Paper.KEY)
    tab.printing.agree()


@pytest.mark.parametrize("mode", MAZE.games)
@pytest.mark.parametrize("in_a_backup", [False, True])
@pytest.mark.parametrize(
    "look", [give_up, give_up_win_and_restart, open_to_edit, watch, draw_it, see_a_sets_key]
)
def test_having_seen_the_answer_belongs_to_the_puzzle(look, in_a_backup, mode):
    look(tab := win(playing(OPEN)))
    later = Tab(None if in_a_backup else tab.settle().shared)
    if in_a_backup:
        later.restore(tab.settle().back_up())
    assert claim(win(go_to(later, FORK, mode))).replace(" again", "") == SEEN
    assert Results(later.store).of_puzzle(MAZE, FORK) is Grade.SOLVED


def test_decoding_shows_the_answer_to_encoding_but_not_its_own():
    assert claim(encode(playing(PICTURED, "encode").reload())) == "★ Solved. No hints."
    tab = go_to(playing(PICTURED), PICTURED, "encode")
    assert claim(encode(tab)) == "✓ Solved. I had seen the answer."


def test_a_look_after_the_win_does_not_change_it():
    tab = go_to(go_to(win(playing(FORK)), FORK, "edit"), FORK)
    for shown in (tab, tab.reload(), tab.press("r", "u")):
        assert claim(shown) == "★ Solved. No move wasted. No hints."


def test_a_second_win_says_so_in_either_game():
    for mode, keys in (("play", "r"), ("foot", "")):
        tab = go_to(win(playing(FORK), "h"), FORK, mode).press(*keys)
        assert claim(win(tab)) == "★ Solved again. No move wasted. No hints."


def test_hints_wrong_turnings_and_time_in_the_other_game_count(clock):
    tab = drive(playing(OPEN), "NN").press("h", "Backspace")
    clock.wait(30)
    assert (
        claim(drive(go_to(tab, OPEN, "foot"), "NE"))
        == "✓ Solved in 0:30. 1 move taken back. 1 hint."
    )


@pytest.mark.parametrize(
    ("keys", "rest", "count"),
    [
        (["Backspace"], "E", "1 move"),
        (["r"], "NE", "2 moves"),
        (["r", "c"], "NE", "2 moves"),
        (["r", "u", "Backspace"], "E", "3 moves"),
    ],
)
def test_a_move_that_is_taken_back_was_wasted(keys, rest, count):
    tab = drive(drive(playing(OPEN), "NN").press(*keys).reload(), rest)
    assert claim(tab) == f"✓ Solved. {count} taken back. No hints."
    assert tab.mode.game.message.startswith("You found the shortest route, of 2 moves, after")


def test_a_drag_back_and_an_earlier_attempt_waste_moves_too():
    tab = playing(OPEN).move_by_move()
    tab.stroke((3, 1), (1, 1), (2, 1), (2, 2))
    assert claim(tab) == "✓ Solved. 1 move taken back. No hints."
    tab = drive(playing(OPEN), "N").press("p", "ArrowUp", "p", "c")
    assert claim(drive(drive(tab, "N").press("u"), "E")) == "✓ Solved. 1 move taken back. No hints."


def test_lanes_abandoned_in_a_released_version_were_wasted(root):
    tab = Tab(frozen(root, "storage-1-games.json"), LINKS.fragment(FORK, "play"))
    assert "3 moves taken back" in claim(win(tab))


# The clock


@pytest.mark.parametrize("moves", ["", "N"])
@pytest.mark.parametrize("way", ["another puzzle", "reload", "language", "another game"])
def test_thinking_time_is_kept(clock, way, moves):
    tab = drive(playing(OPEN), moves)
    clock.wait(40)
    if way == "reload":
        tab.set_in_sight(False)
        tab.reload()
    elif way == "language":
        tab.reword()
    else:
        go_to(tab, *((FORK, "play") if way == "another puzzle" else (OPEN, "foot")))
        clock.wait(500 * (way == "another puzzle"))
        go_to(tab, OPEN)
    clock.wait(2)
    assert claim(win(tab.settle())).startswith("★ Solved in 0:42.")


def test_a_game_that_opens_in_a_tab_behind_is_timed_from_its_first_sight(clock):
    (tab := Tab()).set_in_sight(False)
    go_to(tab, OPEN)
    clock.wait(300)
    tab.set_in_sight(True)
    clock.wait(7)
    assert claim(win(tab)).startswith("★ Solved in 0:07.")


def test_only_looking_saves_no_game(clock):
    tab = playing(OPEN)
    clock.wait(40)
    assert (go_to(tab, FORK).store.keys("progress:"), tab.back_up()) == ([], None)


def test_a_change_of_language_keeps_the_hint_the_pencil_and_the_marked_line():
    hinted, pencilling, decoding = (
        playing(FORK).press("h"),
        playing(FORK).press("p"),
        playing(PICTURED),
    )
    decoding.press("T")
    for tab in (hinted, pencilling, decoding):
        tab.reword()
    assert hinted.settle().mode.game.message == "Hint: go north."
    assert [one.label for one in pencilling.settle().mode.actions() if one.pressed] == ["Pencil"]
    assert decoding.settle().mode.game.lines().current == 2


# From an embed


def carried(embed):
    return LINKS.fragment(embed.puzzle, embed.workspace.screen.mode) + embed.mode.to_carry()


def embedded(puzzle, mode="play", shared=None):
    return Tab(shared, LINKS.fragment(puzzle, mode), embedded=True)


@pytest.mark.parametrize("same_storage", [False, True])
@pytest.mark.parametrize("moves", ["", "NN"])
def test_the_link_from_an_embed_carries_the_moves_and_what_they_cost(clock, moves, same_storage):
    embed = drive(embedded(OPEN), moves).press("h", "Backspace")
    clock.wait(25)
    link = carried(embed)
    embed.set_in_sight(False)
    tab = Tab(embed.shared if same_storage else None, link)
    assert (tab.walked, tab.bar.read().fragment) == (moves[:1], LINKS.fragment(OPEN, "play"))
    wasted = "1 move taken back" if moves else "No move wasted"
    assert claim(win(tab.reload())) == f"✓ Solved in 0:25. {wasted}. 1 hint."


def test_a_carried_game_keeps_the_one_that_was_here_and_is_judged_here():
    tab = drive(go_to(Tab(address=LINKS.fragment(OPEN)), OPEN), "NN")
    tab.follow_link(carried(win(embedded(OPEN))))
    assert (tab.walked, claim(tab)) == ("NE", SEEN)
    assert tab.press("u").walked == "NN"


def test_a_picture_is_carried_too():
    embed = embedded(PICTURED, "encode")
    embed.mode.write("2 3\nRT, é")
    assert Tab(address=carried(embed)).mode.game.typed == "2 3\nRT, é"


@pytest.mark.parametrize(
    "ending",
    [
        "&progress=",
        "&progress=x",
        "&progress=_w",
        parameter({"state": 5, "saved": 1}),
        parameter({"state": "SW|x|999999", "saved": 1, "effort": []}),
    ],
)
def test_damaged_progress_in_a_link_is_left_out(ending):
    tab = Tab(address=LINKS.fragment(OPEN, "play") + ending)
    assert (tab.puzzle, tab.walked, tab.notices.problem) == (OPEN, "", "")


# Pupils and teachers


def pupil(puzzles=PICTURES):
    tab = Tab(address=LINKS.set_url(puzzles, ""))
    tab.features.play.show_set()
    return tab.settle()


@pytest.mark.parametrize(("game", "other"), [("play", "encode"), ("encode", "play")])
@pytest.mark.parametrize("whole_set", [False, True])
def test_the_other_exercise_in_the_print_preview_asks_first(game, other, whole_set):
    tab = pupil(puzzles := PICTURES._replace(game=game))
    if whole_set:
        tab.features.sets.print()
    else:
        tab.sharing.show()
        tab.sharing.choose(to_play=False)
        tab.features.publish.print_board()
    printing = tab.settle().printing
    printing.set_options(printing.request.options._replace(mode=other))
    assert (tab.settle().printing.request.mode, printing.asking.mode) == (game, other)
    printing.decline()
    assert tab.spoilers.secrets(puzzles) == [PICTURED, OTHER_PICTURE]
    printing.set_options(printing.request.options._replace(mode=other))
    printing.agree()
    assert (printing.request.mode, len(tab.spoilers.secrets(puzzles))) == (other, not whole_set)


def test_an_image_of_a_game_is_the_same_whichever_link_is_chosen():
    (tab := playing(PICTURED)).sharing.show()
    to_play = tab.sharing.figure()
    tab.sharing.choose(to_play=False)
    assert tab.sharing.figure() == to_play


@pytest.mark.parametrize("saved", [False, True])
def test_changing_how_pictures_are_played_asks_first(saved):
    tab = pupil()
    if saved:
        tab.overview.keep(PICTURES)
    for answer, game in ((tab.spoilers.decline, "play"), (tab.spoilers.agree, "encode")):
        tab.overview.set_game("encode")
        assert tab.workspace.screen.dialog is Dialog.SPOILER
        answer()
        assert (tab.workspace.screen.dialog, tab.overview.puzzles.game) == (Dialog.SET, game)


def test_a_saved_set_hides_its_pictures_and_asks_before_a_row_opens_one():
    (tab := pupil()).overview.keep(PICTURES)
    restored = Tab()
    restored.restore(tab.back_up())
    for one in (tab, restored):
        one.overview.show(PICTURES)
        one.overview.set_arranging(True)
        one.arranging.edit(1)
        assert (one.overview.secrets, one.workspace.screen.dialog) == (
            [*PICTURES.puzzles],
            Dialog.SPOILER,
        )
    tab.spoilers.agree()
    assert (tab.puzzle, tab.spoilers.secrets(PICTURES)) == (OTHER_PICTURE, [PICTURED])


@pytest.mark.parametrize("kind", [MAZE, PICTURE])
@pytest.mark.parametrize("restored", [False, True])
def test_a_teacher_is_not_asked_about_her_own_set(kind, restored):
    tab = Tab()
    tab.filling.start([generate(Request(kind.id, 3, 3, seed, "easy")) for seed in (1, 2)])
    puzzles = tab.settle().overview.puzzles
    if restored:
        file, tab = tab.back_up(), Tab()
        tab.restore(file)
    tab.follow_link(LINKS.set_url(puzzles, "")).spoilers.set_mode("watch")
    assert (tab.workspace.screen.mode, tab.spoilers.secrets(puzzles)) == ("watch", [])


def test_a_set_that_one_generated_can_still_be_solved_unseen():
    tab = Tab()
    tab.filling.start([generate(Request("maze", 3, 3, 1, "easy"))])
    tab.settle().overview.set_arranging(True)
    tab.overview.play(0)
    assert claim(win(tab.settle())).startswith("★")


# Names


@pytest.mark.parametrize(
    ("asked", "shown"),
    [
        (Request("maze", 4, 5, 738067), "Medium 4×5 maze"),
        (Request("maze", 4, 4, -3, "easy", "no-left-turn"), "Easy 4×4 maze"),
        (Request("maze", 3, 3, 10**15, "expert"), "Expert 3×3 maze"),
        (Request("picture", 6, 7, 9), "6×7 picture"),
    ],
)
def test_a_generated_puzzle_is_shown_and_printed_under_a_plain_name(asked, shown):
    tab = playing(puzzle := finish(generate(asked)))
    (sheet,) = tab.features.publish.sheets_to_print()
    assert (KINDS.title(puzzle), shown in sheet, puzzle.name in sheet) == (shown, True, False)
    assert KINDS.title(replace(puzzle, name="Room4x4s2")) == "Room4x4s2"


def test_frozen_seen_answers_efforts_and_sets_open(root):
    storage = frozen(root, "storage-1-true-results.json")
    tab = Tab(MemoryStorage(storage), LINKS.fragment(OPEN, "play"))
    assert claim(win(tab)) == "✓ Solved in 0:12. 1 move taken back. No hints."
    assert claim(win(go_to(tab, FORK))) == SEEN.replace("Solved", "Solved in 0:07")
    assert (tab.spoilers.secrets(PICTURES), tab.store.warning) == ([], "")


def test_a_frozen_link_with_progress_opens(root):
    tab = Tab(address=(root / "tests/frozen/link-progress-1.txt").read_text().strip())
    assert claim(win(tab)) == "✓ Solved in 0:12. 1 move taken back. No hints."
