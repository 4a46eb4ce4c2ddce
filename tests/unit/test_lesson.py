"""The lesson's pages, its addresses, and what it leaves alone."""

import re
from html import escape

import pytest

from tests import samples
from tests.lesson import ANSWERS, SLIPS, pattern
from tests.naive import Naive
from tests.unit.tabs import MemoryStorage, Tab, frozen, playing
from turnabout import PuzzleError
from turnabout.app import incoming
from turnabout.app.screen import Dialog, Panel
from turnabout.contest.exercises.exercise import SOURCES
from turnabout.core.drawing import Point
from turnabout.core.lesson import Page
from turnabout.core.text import load
from turnabout.kinds import LINKS, MAZE, PICTURE
from turnabout.kinds.source_code import Language
from turnabout.learn import figures
from turnabout.learn.exhibits import prose


def at(page, shared=None):
    return Tab(shared, page.address)


def give(tab, *answers):
    """By its button, or else by a tap on the board."""
    lesson = tab.controller
    for answer in answers:
        buttons = {label: name for name, label in lesson.activity.choices().items()}
        if answer in buttons:
            lesson.answer(buttons[answer])
        else:
            lesson.press(lesson.activity.targets()[answer])
            lesson.release()
        assert lesson.scene(tab.viewport.view).still
    return tab.settle()


def said(tab):
    return re.sub("<.*?>", "", prose(tab.controller.activity.status())).replace("&#x27;", "'")


def test_every_frozen_address_opens_its_page(root):
    lines = (root / "tests/frozen/lesson-addresses.txt").read_text().splitlines()
    titles = dict(line.split(" ", 1) for line in lines)
    assert {address: Tab(address=address).controller.activity.title for address in titles} == titles


@pytest.mark.parametrize(
    ("address", "page"),
    [
        ("#Learn/", Page.CONTENTS),
        ("#learn/nowhere", Page.CONTENTS),
        ("#learn/route/nowhere", Page.TURNING),
        ("#learn/Visited/compare/.", Page.COMPARING),
        ("#learn/states?utm_source=mail", Page.STATES),
    ],
)
def test_an_untidy_address_opens_the_nearest_page(address, page):
    tab, pasted = Tab(address=address), Tab()
    incoming.take(pasted.app, [("", load(f"https://example.org/{address}"))])
    assert (tab.workspace.screen.lesson, tab.bar.read().fragment) == (page, page.address)
    assert (pasted.workspace.screen.lesson, tab.notices.problem) == (page, "")


def test_where_a_puzzle_is_wanted_the_lessons_address_is_named_for_what_it_is():
    with pytest.raises(PuzzleError, match="address of the lesson"):
        LINKS.read("https://example.org/#learn/queue")


@pytest.mark.parametrize("page", ANSWERS, ids=lambda page: page.name)
def test_a_page_is_done_by_its_right_answers_and_no_others(page):
    tab = at(page)
    for count, right in enumerate(ANSWERS[page]):
        activity = tab.controller.activity
        assert (activity.progress, tab.controller.done) == (count, set())
        others = {*activity.targets(), *activity.choices().values()} - {right}
        for other in others if page is not Page.COMPARING else ():
            assert re.fullmatch(r"Not quite\. \S.+[.?]", said(give(tab, other)))
            assert activity.progress == count
        assert not said(give(tab, right)).startswith("Not quite")
    assert tab.controller.done == {page}


@pytest.mark.parametrize("page", SLIPS, ids=lambda page: page.name)
def test_a_slip_is_explained(page):
    count, wrong, message = SLIPS[page]
    assert pattern(message).search(said(give(at(page), *ANSWERS[page][:count], wrong)))


def test_what_the_pages_say_of_their_maze_is_true():
    route, queues = Naive(figures.MAZE).search()
    assert ["({},{})".format(*state[:2]) for state in route] == ANSWERS[Page.DRIVING]
    assert ["({},{}){}".format(*queue[0]) for queue in queues if queue][:9] == ANSWERS[Page.GRAPH]
    assert " ".join(["(3,2)", *ANSWERS[Page.DRIVING]]) in said(
        give(at(Page.PARENTS), *ANSWERS[Page.PARENTS])
    )
    first_move = Naive(at(Page.FIRST_MOVE).controller.puzzle).route()
    assert (first_move[0], first_move[-2]) == ((1, 2, "N"), (2, 2, "N"))


def test_a_prediction_is_asked_before_the_searches_part_and_may_be_wrong():
    def marks(tab):
        return re.findall("<b>(.)</b>", tab.controller.activity.exhibit())

    tab = give(at(Page.COMPARING), *["Next step"] * 5)
    assert said(tab).startswith("Predict.")
    assert marks(tab) == [*"✓✓✓✓✓", *"WNENS"]
    assert said(give(tab, "Both")).startswith("Not quite. Only the right one queues (2,2)W.")
    assert marks(tab) == [*"✓✓✓✓✓✓", *"WNENWSS"]
    assert said(give(tab, "Step back", "Only the right")).startswith("Right.")
    assert "Left: The queue is empty" in said(give(tab, *["Next step"] * 3))


def test_a_tap_that_slides_off_or_misses_answers_nothing():
    lesson = (tab := at(Page.QUEUE)).controller
    lesson.press(lesson.activity.targets()["(1,2)"])
    lesson.drag(Point(350, 50))
    lesson.release()
    lesson.press(Point(-200, -200))
    lesson.release()
    assert (lesson.activity.progress, said(tab)[:12]) == (0, "On the board")


@pytest.mark.parametrize("page", [Page.QUEUE, Page.GRAPH, Page.PARENTS], ids=lambda page: page.name)
def test_arrow_keys_reach_every_answer_on_the_board(page):
    tab, ways = at(page).press("Enter"), {}
    waiting = [(tab.controller.speech, [])]
    for name, keys in waiting:
        if ways.setdefault(name, keys) is keys:
            for key in ("ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight"):
                waiting.append(
                    (at(page).press("Enter", *keys, key).controller.speech, [*keys, key])
                )
    assert ways.keys() == tab.controller.activity.targets().keys()
    assert tab.press(*ways[ANSWERS[page][0]], "Enter").controller.activity.progress == 1


def test_the_place_survives_a_reload_and_leads_a_later_visit_on():
    tab = give(at(Page.QUEUE), *ANSWERS[Page.QUEUE][:3]).reload()
    assert tab.controller.activity.progress == 3
    assert at(Page.CONTENTS, tab.shared).controller.page_to_continue is Page.QUEUE
    give(tab, *ANSWERS[Page.QUEUE][3:])
    assert at(Page.CONTENTS, tab.shared).controller.page_to_continue is Page.LAYERS
    tab.controller.start_again()
    assert (tab.reload().controller.activity.progress, tab.controller.done) == (0, {Page.QUEUE})
    assert at(Page.CONTENTS).controller.page_to_continue is None


def test_back_goes_through_the_pages_to_the_users_own_puzzle():
    tab = Tab().name("Mine")
    for page in (Page.CONTENTS, Page.QUEUE, Page.LAYERS):
        tab.workspace.open_lesson(page)
        tab.settle().undo()
    assert (tab.can_undo, tab.names()) == (False, ["Mine"])
    assert [tab.go(-1).workspace.screen.lesson for _ in range(3)] == [
        Page.QUEUE,
        Page.CONTENTS,
        None,
    ]
    assert (tab.controller.puzzle.name, tab.can_undo) == ("Mine", True)
    tab.go(2).reload().workspace.close_lesson()
    assert (tab.settle().workspace.document.puzzle.name, tab.names()) == ("Mine", ["Mine"])
    assert tab.go(-1).workspace.screen.lesson is Page.QUEUE


def test_closing_the_lesson_returns_to_the_program_that_led_there():
    tab = Tab()
    tab.workspace.set_panel(Panel.PROGRAM)
    tab.settle().follow_link(Page.COMPARING.address).follow_link(Page.STATES.address)
    tab.workspace.close_lesson()
    assert tab.workspace.screen.panel is Panel.PROGRAM


def test_the_lesson_gives_no_game_away_and_stops_its_clock(clock):
    tab = playing(samples.FORK).move_by_move().press("ArrowUp")
    tab.spoilers.set_mode("watch")
    assert (tab.workspace.screen.dialog, tab.spoilers.question.offers_lesson) == (
        Dialog.SPOILER,
        True,
    )
    tab.workspace.open_lesson()
    before = tab.mode.attempt.effort.milliseconds
    clock.wait(600)
    tab.settle().features.learn.watch_board()
    assert (tab.workspace.screen.dialog, tab.spoilers.question.offers_lesson) == (
        Dialog.SPOILER,
        False,
    )
    tab.spoilers.decline()
    tab.workspace.close_lesson()
    assert (tab.walked, tab.mode.attempt.effort.milliseconds) == ("N", before)
    assert not tab.spoilers.has_seen(tab.puzzle, "play")


def test_a_program_pasted_in_an_exercise_is_the_lessons_and_not_the_users():
    tab, own, pasted = Tab(), "print(input())\n", "#include <iostream>\nint main() {}\n"
    incoming.take(tab.app, [("", load(own))])
    tab.settle().follow_link(Page.WRITE_MAZE.address)
    incoming.take(tab.app, [("", load(pasted))])
    assert (tab.programs.of(MAZE).code, tab.programs.of_lesson(MAZE).code) == (own, pasted)
    assert tab.program(MAZE, Language.CPP).own_code == ""
    assert tab.workspace.screen.lesson is Page.WRITE_MAZE


@pytest.mark.parametrize("language", [Language.PYTHON, Language.CPP])
@pytest.mark.parametrize("kind", [MAZE, PICTURE], ids=lambda kind: kind.id)
def test_a_pasted_function_replaces_only_itself_and_a_fragment_nothing(kind, language):
    tab, source = (
        at(Page.WRITE_STEP if kind is MAZE else Page.WRITE_ENCODE),
        SOURCES[kind.id][language],
    )
    tab.programs.choose_for_lesson(language)
    for function in source.functions.values():
        incoming.take(tab.app, [("", load(function.solved.replace("\n", "\r\n")))])
    assert tab.programs.of_lesson(kind).code == source.model
    with pytest.raises(PuzzleError, match="not a whole program"):
        incoming.take(tab.app, [("", load("while queue:\n    queue.popleft()\n"))])
    assert escape(source.model) in tab.features.publish.html_to_print()


def test_a_pasted_function_is_found_below_thousands_of_comments():
    source, comments = SOURCES["maze"][Language.CPP], "// old\n" * 25_000 + "\n"
    step = source.functions["step"]
    changed = source.with_function(comments + source.starter, step.solved)
    assert changed == comments + source.starter.replace(step.stub, step.model)


def test_the_cursor_starts_where_the_car_is():
    assert at(Page.DRIVING).press("ArrowUp", "Enter").controller.activity.progress == 1


def test_share_gives_the_pages_address():
    tab = at(Page.PARENTS)
    tab.features.publish.share()
    assert tab.settle().sharing.url("/") == "/#learn/route/parents"
    assert "Parents and the way back" in tab.features.publish.html_to_print()


def test_frozen_progress_and_programs_open_and_pass_through_a_backup(root):
    tab, other = (
        at(Page.READING, frozen(root, "storage-1-lesson.json")),
        give(at(Page.STATES), "324"),
    )
    assert (tab.controller.activity.progress, tab.store.warning) == (2, "")
    assert tab.programs.of_lesson(PICTURE).code == "// mine\n"
    backup = tab.back_up()
    assert "your progress in the lesson" in other.restore(backup)
    assert other.restore(backup).startswith("Nothing new")
    assert other.controller.done == {Page.QUEUE, Page.LAYERS, Page.STATES, Page.WRITE_STEP}
    restored = at(Page.CONTENTS)
    restored.restore(backup)
    assert restored.controller.page_to_continue is Page.READING
    other.programs.choose_for_lesson(Language.PYTHON)
    program = other.programs.of_lesson(MAZE)
    assert program.code == "# mine\n"
    program.bring_back()
    assert program.code == "# older\n"


@pytest.mark.parametrize("progress", ["-3", "999", '"x"'])
def test_a_damaged_place_still_opens(progress):
    place = f'{{"version": 1, "address": "#learn/queue", "progress": {progress}}}'
    tab = at(Page.QUEUE, MemoryStorage({"turnabout:lesson-place": place}))
    assert tab.controller.activity.progress in (0, len(ANSWERS[Page.QUEUE]))
    assert tab.controller.scene(tab.viewport.view).still
