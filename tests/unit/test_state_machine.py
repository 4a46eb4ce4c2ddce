"""Everything that a user can do, mixed at random in two tabs, against a model of what must follow.

A new action gets a rule here: do it to `self.tab`, and say what it means for `self.me`.
"""

import json
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass, field, replace
from unittest.mock import patch

import pytest
from hypothesis import settings, strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

from tests import naive, samples
from tests.naive import Naive
from tests.unit.tabs import KEYS, MemoryStorage, Tab
from turnabout import PuzzleError
from turnabout.app import incoming
from turnabout.app.screen import Panel
from turnabout.core.jobs import finish
from turnabout.core.lesson import Page
from turnabout.core.sets import Member, PuzzleSet
from turnabout.core.text import load
from turnabout.draw.maze.keeping import choices
from turnabout.draw.puzzles import EDITING
from turnabout.kinds import KINDS, LINKS
from turnabout.learn.watcher import Algorithm
from turnabout.maze.generate.mazes import Recipe, generate
from turnabout.picture.generate import generate as generate_picture
from turnabout.play import gallery
from turnabout.saved import backup

TEXTS = [samples.FORK, samples.TIE.replace("Tie", "A\x1bB"), samples.LIST, samples.DESCRIPTION]
OUTPUTS = ["", "Fork\n  (3,1) (2,1)\n", samples.DESCRIPTION, samples.LIST, "1 1\n.\n"]
GALLERY = list(gallery.puzzles())
numbers = st.integers(0, 99)


def pick(options, number):
    options = list(options)
    return options[number % len(options)]


def pasted(text):
    return samples.puzzle(text.replace("\x1b", " "))


def unlabelled(puzzle):
    return replace(puzzle, name="", author="", note="")


def belongings(tab):
    """All that is stored but the puzzles, read without the backup's help."""
    found = {"sets": [tab.set_library.opened(saved) for saved in tab.set_library.all()]}
    for name, text in tab.shared.items():
        key, fields = name.removeprefix("turnabout:"), json.loads(text)
        group, _colon, kind = key.partition(":")
        if group == "program-earlier":
            found[key] = set(fields["texts"]) - {tab.program(KINDS[kind]).code}
        elif group not in (
            "puzzle",
            "set",
            "place",
            "settings",
            "copied-part",
            "opened",
            "seen",
            "program-languages",
            "lesson-place",
        ):
            found[key] = fields | {"saved": 0}
    return {key: value for key, value in found.items() if value}


def answers_seen(tab):
    lists = {name: json.loads(text) for name, text in tab.shared.items() if ":seen:" in name}
    return {(name, puzzle) for name in lists for puzzle in lists[name]["puzzles"].split()}


@dataclass
class Stop:
    """One stop of Back: a document's number, or None for a preview; and the puzzle last seen."""

    owner: int | None
    puzzle: object
    mode: str = "edit"
    pasted: bool = False
    orphaned: bool = False  # by a delete in the other tab
    member: Member | None = None


@dataclass
class TabModel:
    stops: list
    at: int = 0
    # By document: every version that this tab has seen, and which of them Undo has reached.
    steps: dict = field(default_factory=dict)
    reached: dict = field(default_factory=dict)
    given: str = ""

    @property
    def stop(self):
        return self.stops[self.at]

    def visit(self, stop):
        self.stops[self.at + 1 :] = [stop]
        self.at += 1

    def seen(self, owner):
        return self.steps[owner][self.reached[owner]] if owner in self.steps else None

    def see(self, owner, puzzle):
        if puzzle != self.seen(owner):
            kept = self.steps[owner][: self.reached[owner] + 1] if owner in self.steps else []
            self.steps[owner], self.reached[owner] = [*kept, puzzle], len(kept)


class TwoTabs(RuleBasedStateMachine):
    @initialize()
    def open_two_tabs(self):
        self.storage = MemoryStorage()
        self.tabs = [Tab(self.storage), Tab(self.storage)]
        self.tabs[1].set_in_sight(False)
        self.models = [TabModel([Stop(None, tab.puzzle)]) for tab in self.tabs]
        self.library, self.keys, self.walks, self.active = {}, {}, {}, 0
        self.made = self.named = 0
        self.own_set = []  # for each of its puzzles, a document's number and what it was last
        self.assisted, self.solved, self.programs = True, set(), []

    @property
    def tab(self):
        return self.tabs[self.active]

    @property
    def me(self):
        return self.models[self.active]

    def drawing(self):
        return self.me.stop.mode == "edit"

    def walking(self):
        return self.me.stop.mode == "play" and self.me.stop.puzzle.kind == "maze"

    # The model

    def trail(self, puzzle):
        return self.walks.setdefault(unlabelled(puzzle), [])

    def new_document(self, puzzle):
        self.made += 1
        self.library[self.made] = puzzle
        self.me.see(self.made, puzzle)
        return self.made

    def edited(self, puzzle):
        stop = self.me.stop
        if puzzle != stop.puzzle:
            if stop.member and stop.member.of.puzzles == tuple(last for _, last in self.own_set):
                self.edit_in_the_set(stop)
            stop.owner, stop.pasted = stop.owner or self.new_document(stop.puzzle), False
            self.library[stop.owner] = stop.puzzle = puzzle
            stop.member = None
            self.me.see(stop.owner, puzzle)

    def edit_in_the_set(self, stop):
        owner, at = self.own_set[stop.member.at][0], stop.member.at
        if owner not in self.library:
            keys = {key: one for one, key in self.keys.items()}
            owner = keys.get(self.tab.workspace.document.key) or self.new_document(stop.puzzle)
        assert self.library[owner] == stop.puzzle
        self.me.see(owner, stop.puzzle)
        stop.owner, self.own_set[at] = owner, (owner, stop.puzzle)

    def owner_of(self, puzzle):
        """Of several documents that are the same puzzle, any will do."""
        same = [owner for owner, saved in self.library.items() if saved == puzzle]
        document = self.tab.workspace.document
        shown = [owner for owner in same if document and self.keys[owner] == document.key]
        return next(iter(shown + same), None)

    def shown_from_text(self, puzzle):
        stop = self.me.stop
        if puzzle == stop.puzzle:
            stop.mode = "edit"
        elif stop.pasted:
            stop.puzzle, stop.mode = puzzle, "edit"
        else:
            self.me.visit(Stop(None, puzzle, pasted=True))

    def catch_up(self, me):
        for owner in me.steps.keys() & self.library.keys():
            me.see(owner, self.library[owner])
        stop = me.stop
        if stop.owner in self.library:
            stop.puzzle = self.library[stop.owner]
            me.see(stop.owner, stop.puzzle)
        elif stop.owner or stop.orphaned:
            same = (owner for owner, saved in self.library.items() if saved == stop.puzzle)
            stop.owner, stop.orphaned = next(same, None) if stop.orphaned else None, True
            if stop.owner:
                me.see(stop.owner, stop.puzzle)

    def after(self):
        """The other tab syncs with whatever was stored."""
        self.tab.settle()
        if unknown := self.library.keys() - self.keys.keys():
            (key,) = self.tab.saved().keys() - self.keys.values()
            self.keys[unknown.pop()] = key
        stored = dict(self.storage)
        self.tabs[1 - self.active].wake()
        assert self.storage == stored, "a tab that only follows has written"
        for model in self.models:
            self.catch_up(model)
            if (puzzle := model.stop.puzzle).kind == "picture" and puzzle.hidden:
                assert len(naive.smudged(puzzle).pictures()) == 1
        self.own_set = [(owner, self.library.get(owner, last)) for owner, last in self.own_set]

    # Edits

    @precondition(drawing)
    @rule(tool=numbers, rows=st.lists(numbers, min_size=1, max_size=3), col=numbers)
    def stroke(self, tool, rows, col):
        self.tab.workspace.dismiss()
        self.tab.editor.choose(pick(EDITING[self.tab.workspace.kind.id].tools, tool))
        self.edited(self.tab.stroke(*((1 + row % 4, 1 + col % 3) for row in rows)))
        self.after()

    @precondition(drawing)
    @rule(row=numbers, col=numbers, action=st.sampled_from(["mirror", "clear", "paste", "nudge"]))
    def change_a_part(self, row, col, action):
        editor = self.tab.editor
        self.tab.workspace.dismiss()
        editor.choose(editor.selection.tool)
        editor.selection.deselect()
        assert self.tab.stroke((1, 1), (1 + row % 2, 2 + col % 2)) == self.me.stop.puzzle
        if action == "paste":
            copied = editor.selection.copy()
            editor.selection.deselect()
            self.tab.stroke((2, 1))
            self.tab.features.draw.paste_part(copied)
        elif action == "nudge":
            self.tab.press("ArrowDown")
        else:
            getattr(editor.selection, action)()
        self.edited(self.tab.puzzle)
        self.after()

    @precondition(lambda self: self.drawing() and self.me.stop.puzzle.kind == "maze")
    @rule(which=numbers, apply=st.booleans())
    def work_with_the_partner(self, which, apply):
        improving, before = self.tab.editor.improving, self.me.stop.puzzle
        with suppress(PuzzleError), patch("turnabout.draw.maze.improving.any_seed", lambda: 1):
            improving.start(pick(choices(before), which), pick(["easy", "expert"], which // 4))
            self.tab.settle()
        proposal = self.tab.workspace.screen.proposal
        assert self.tab.puzzle == before
        if proposal and apply:
            self.tab.workspace.apply()
            assert unlabelled(self.tab.puzzle) == unlabelled(proposal.puzzle)
            self.edited(self.tab.puzzle)
        self.after()

    @precondition(lambda self: self.drawing() and self.me.stop.puzzle.kind == "picture")
    @rule(level=st.sampled_from(["", "easy", "medium"]))
    def hide_letters(self, level):
        self.tab.workspace.dismiss()
        self.tab.editor.smudging.choose(level)
        self.edited(replace(self.me.stop.puzzle, hidden=self.tab.settle().puzzle.hidden))
        self.after()

    @precondition(lambda self: self.me.stop.mode == "play" and not self.walking())
    @rule(keys=st.lists(st.sampled_from([*"RTLBhwzn", "Backspace", "Enter"]), max_size=4))
    def decode(self, keys):
        self.tab.workspace.dismiss()
        self.tab.press(*keys)
        self.after()

    @precondition(drawing)
    @rule()
    def rename(self):
        self.named += 1
        for name in ("N", f"N{self.named}"):
            self.tab.editor.edits.rename(name)
        self.tab.workspace.end_run()
        self.edited(replace(self.me.stop.puzzle, name=name))
        self.after()

    @precondition(drawing)
    @rule(author=st.sampled_from(["", "Ann"]))
    def credit(self, author):
        self.tab.editor.edits.set_author(author)
        self.tab.workspace.end_run()
        self.edited(replace(self.me.stop.puzzle, author=author))
        self.after()

    @rule(moves=st.lists(st.sampled_from([-1, -1, 1]), min_size=1, max_size=4))
    def undo_and_redo(self, moves):
        me, owner = self.me, self.me.stop.owner
        if self.tab.workspace.screen.can_apply:
            self.tab.undo()  # it takes back only the preview
        for move in moves:
            (self.tab.undo if move < 0 else self.tab.redo)()
            if owner and self.drawing():
                me.reached[owner] = min(max(me.reached[owner] + move, 0), len(me.steps[owner]) - 1)
                self.library[owner] = me.seen(owner)
            self.after()

    # Going places

    @rule()
    def blank_board(self):
        self.tab.workspace.open_blank(3, 4)
        self.me.visit(Stop(None, KINDS.of(self.me.stop.puzzle).blank(3, 4)))
        self.after()

    @rule(number=numbers, mode=st.sampled_from(["edit", "play", "watch"]))
    def follow_a_link(self, number, mode):
        self.follow(pick([*self.library.values(), *map(pasted, TEXTS)], number), mode)

    @rule()
    def carry_on_in_the_other_tab(self):
        stop = self.me.stop
        self.change_tab()
        self.follow(stop.puzzle, stop.mode)

    def follow(self, puzzle, mode):
        if (link := LINKS.fragment(puzzle, mode)) != self.tab.bar.read().fragment:
            self.tab.follow_link(link)
            self.me.visit(Stop(self.owner_of(puzzle), puzzle, mode))
            self.after()

    @rule(stops=st.sampled_from([-1, -1, -2, 1]))
    def back_or_forward(self, stops):
        if 0 <= self.me.at + stops < len(self.me.stops):
            left, address = self.me.stop, self.tab.bar.read()
            self.me.at += stops
            # Between two stops that are just alike, nothing happens.
            alike = self.tab.go(stops).bar.stops[self.me.at] == address
            self.me.stop.pasted, self.me.stop.orphaned = (
                alike and left.pasted,
                alike and left.orphaned,
            )
            if (stop := self.me.stop).owner and stop.owner not in self.library:
                stop.owner = self.owner_of(stop.puzzle)
            self.after()

    @rule(mode=st.sampled_from(["edit", "play", "play", "watch"]))
    def change_mode(self, mode):
        self.tab.workspace.set_mode(mode)
        self.me.stop.mode = mode
        self.after()

    @rule(number=numbers)
    def paste_a_program(self, number):
        self.programs.append((self.tab.workspace.kind, code := f"print(input(), {number})\n"))
        incoming.take(self.tab.app, [("", load(code))])
        self.after()

    @rule(algorithm=st.sampled_from(Algorithm), steps=st.integers(0, 5))
    def present_a_search(self, algorithm, steps):
        self.change_mode("watch")
        self.tab.mode.choose(algorithm)
        self.tab.mode.present(True)
        self.tab.settle().press(*["PageDown"] * steps)

    @rule(
        page=st.sampled_from(Page), keys=st.lists(st.sampled_from(["Enter", "ArrowDown", "Delete"]))
    )
    def look_into_the_lesson(self, page, keys):
        tab, me = self.tab, self.me
        tab.follow_link(page.address).press(*keys).undo()
        assert tab.settle().controller.scene(tab.viewport.view).still
        tab.go(-1)
        # The model has no stop for a page, so Forward is not tried from here.
        del tab.bar.stops[me.at + 1 :], me.stops[me.at + 1 :]
        me.stop.pasted = me.stop.orphaned = False
        self.after()

    @rule()
    def reload(self):
        self.tab.reload()
        self.me.steps.clear()
        self.me.stop.pasted = self.me.stop.orphaned = False
        self.after()

    @rule()
    def change_language(self):
        self.tab.reword()
        self.after()

    @rule()
    def change_tab(self):
        self.tab.set_in_sight(False)
        self.active = 1 - self.active
        self.tab.set_in_sight(True)

    @precondition(lambda self: self.me.stop.owner and self.me.stop.mode == "edit")
    @rule()
    def edit_in_both_tabs_at_once(self):
        owner, other = self.me.stop.owner, self.models[1 - self.active]
        if other.stop.owner != owner or other.stop.mode != "edit":
            return
        self.named += 1
        self.tab.name(f"Here{self.named}")
        self.edited(self.tab.puzzle)
        self.change_tab()
        self.tab.name(f"There{self.named}")
        mine = other.stop.owner = self.new_document(self.tab.puzzle)
        other.steps[mine], other.reached[mine] = other.steps.pop(owner), other.reached[owner]
        other.see(mine, self.library[mine])
        assert "both versions" in self.tab.notices.problem
        self.after()

    # Judge text

    @rule(text=st.sampled_from([*TEXTS, "nonsense"]))
    def paste(self, text):
        incoming.take(self.tab.app, [("", load(text))])
        self.given_as_input(text)
        if text in TEXTS:
            self.shown_from_text(pasted(text))
        assert self.tab.settle().controller.puzzle == self.me.stop.puzzle
        self.after()

    def given_as_input(self, text):
        before, self.me.given = self.me.given, text
        assert before in ("", text, *self.tab.settle().judging.input.earlier)

    @precondition(lambda self: self.me.given in TEXTS)
    @rule(output=st.sampled_from(OUTPUTS))
    def check(self, output):
        judging = self.tab.judging
        shown = self.tab.settle().judging.chosen is not None
        judging.open(output=load(output))
        right = self.tab.settle().judging.checked.verdict.startswith("Accepted")
        assert right == (output == judging.solved.output)
        if not shown:
            self.shown_from_text(pasted(self.me.given))
        assert not right or self.tab.controller.puzzle == self.me.stop.puzzle
        self.after()

    @rule()
    def export(self):
        self.tab.workspace.set_panel(Panel.JUDGE)
        self.tab.judging.export()
        puzzle, text = self.me.stop.puzzle, self.tab.settle().judging.input.typed
        if puzzle.kind == "picture":
            assert text == naive.picture_list(naive.black_places(puzzle))
        else:
            assert Naive(samples.puzzle(text)).route() == Naive(puzzle).route()
        assert self.tab.controller.puzzle == puzzle
        self.given_as_input(text)
        self.after()

    # Generating and playing

    @rule(side=st.sampled_from([3, 3, 400]), seed=st.integers(0, 2), to_play=st.booleans())
    def generate(self, side, seed, to_play):
        form = {
            "rows": side,
            "cols": 3,
            "seed": seed,
            "level": "easy",
            "style": "signs",
            "fill": 50,
        }
        generating = self.tab.generating
        self.tab.workspace.set_panel(Panel.NEW)
        start = generating.generate_to_play if to_play else generating.generate
        start({name: str(value) for name, value in form.items()})
        assert bool(self.tab.settle().generating.refusal) == (side == 400)
        if side == 3:
            maze = self.me.stop.puzzle.kind == "maze"
            job = generate(Recipe(3, 3, seed, "easy")) if maze else generate_picture(3, 3, seed, 50)
            self.me.visit(Stop(None, finish(job), "play" if to_play else "edit"))
            assert generating.made.request.seed == seed
        self.after()

    @precondition(walking)
    @rule(moves=st.lists(numbers, min_size=1, max_size=3))
    def walk(self, moves):
        self.tab.workspace.dismiss()
        board, trail = Naive(self.me.stop.puzzle), self.trail(self.me.stop.puzzle)
        for move in moves:
            if exits := board.exits(trail[-1]) if trail else board.first():
                trail.append(pick(exits, move))
                self.tab.press(KEYS[trail[-1][2]])
                driven = {trail[-1]}
                while self.drives_on() and len(exits := board.exits(trail[-1])) == 1:
                    if exits[0] in driven:
                        break
                    trail.append(exits[0])
                    driven.add(exits[0])
        if trail and trail[-1][:2] == board.goal:
            self.solved.add(unlabelled(self.me.stop.puzzle))
        self.after()

    def drives_on(self):
        return self.assisted and self.me.stop.puzzle not in GALLERY[:3]

    @rule()
    def switch_driving_on(self):
        self.assisted = not self.assisted
        self.tab.settings.set_assisted(self.assisted)
        self.after()

    @precondition(walking)
    @rule(keys=st.sampled_from([["h"], ["g", "u"], ["p", "ArrowDown", "ArrowLeft", "p"], ["c"]]))
    def hint_look_or_pencil(self, keys):
        """None of them moves the walker."""
        self.tab.workspace.dismiss()
        board, trail = Naive(self.me.stop.puzzle), self.trail(self.me.stop.puzzle)
        if board.route() and not (trail and trail[-1][:2] == board.goal):
            self.tab.press(*keys)
        self.after()

    @precondition(walking)
    @rule(agree=st.booleans())
    def ask_to_draw(self, agree):
        self.tab.spoilers.set_mode("edit")
        asked = self.tab.workspace.screen.dialog is not None
        known = self.me.stop.owner or unlabelled(self.me.stop.puzzle) in self.solved
        assert not (asked and known)
        if asked and agree:
            self.tab.spoilers.agree()
        self.tab.workspace.set_dialog(None)
        self.me.stop.mode = "edit" if agree or not asked else "play"
        self.after()

    @rule(number=st.integers(0, 3))
    def play_from_the_gallery(self, number):
        self.tab.gallery.show()
        entries = self.tab.settle().gallery.entries
        graded = {replace(entry.puzzle, name="") for entry in entries if entry.grade}
        assert graded == self.solved & {replace(puzzle, name="") for puzzle in GALLERY}
        self.tab.gallery.play(GALLERY[number])
        self.me.visit(Stop(None, GALLERY[number], "play"))
        self.after()

    @precondition(lambda self: self.walking() and self.trail(self.me.stop.puzzle))
    @rule(take_back=st.booleans())
    def restart(self, take_back):
        self.tab.workspace.dismiss()
        self.tab.press("r")
        if take_back:
            self.reload()
            self.tab.press("u")
        else:
            self.trail(self.me.stop.puzzle).clear()
        self.after()

    # The library

    def in_the_library(self, number):
        owner = pick(self.library, number)
        self.tab.features.saved.show()
        self.me.see(owner, self.library[owner])
        return owner, self.keys[owner], self.tab.settle().library_list

    @precondition(lambda self: self.library)
    @rule(number=numbers)
    def open_from_the_library(self, number):
        owner, key, shown = self.in_the_library(number)
        shown.open(key)
        if owner != self.me.stop.owner:
            self.me.visit(Stop(owner, self.library[owner]))
        self.me.stop.mode = "edit"
        self.after()

    @precondition(lambda self: self.library)
    @rule(number=numbers, duplicate=st.booleans())
    def rename_or_duplicate(self, number, duplicate):
        owner, key, shown = self.in_the_library(number)
        puzzle = self.library[owner]
        if duplicate:
            shown.duplicate(key)
            self.new_document(replace(puzzle, name=KINDS.title(puzzle) + " (copy)"))
        else:
            shown.rename(key, "Renamed")
            self.library[owner] = replace(puzzle, name="Renamed")
        self.tab.workspace.set_dialog(None)
        self.after()

    @precondition(lambda self: self.library)
    @rule(number=numbers, undone=st.booleans())
    def delete(self, number, undone):
        owner, key, shown = self.in_the_library(number)
        shown.delete(key)
        if undone:
            shown.undelete(key)
        else:
            kind = KINDS.of(self.library.pop(owner))
            if (stop := self.me.stop).owner == owner:
                stop.owner = self.owner_of(self.tab.puzzle) if self.tab.workspace.document else None
                stop.puzzle = self.library.get(stop.owner) or kind.blank(5, 5)
                assert stop.owner or kind.id not in {other.kind for other in self.library.values()}
        self.tab.workspace.set_dialog(None)
        self.after()

    @rule()
    def back_up_and_restore(self):
        file = finish(backup.write(self.tab.library))
        assert len(json.loads(file)["puzzles"]) == len(self.library)
        incoming.take(self.tab.app, [("library.json", load(file))])
        self.tab.workspace.set_dialog(None)
        self.after()

    @rule()
    def move_to_an_empty_browser(self):
        fresh = Tab()
        if file := self.tab.back_up():
            fresh.restore(file)
            assert fresh.restore(file).startswith("Nothing new")
            assert answers_seen(fresh) >= answers_seen(self.tab)
        assert Counter(fresh.reload().saved().values()) == Counter(self.library.values())
        assert belongings(fresh) == belongings(self.tab)
        for puzzle, trail in self.walks.items():
            fresh.follow_link(LINKS.fragment(puzzle, "play"))
            assert fresh.walked == "".join(state[2] for state in trail)
        self.after()

    # Sets

    def arranged(self, own_set):
        before, after = (tuple(last for _owner, last in one) for one in (self.own_set, own_set))
        self.own_set, stop = own_set, self.me.stop
        if stop.member and stop.member.of.puzzles == before:
            same = [
                Member(PuzzleSet("", after), at) for at, x in enumerate(after) if x == stop.puzzle
            ]
            stop.member = min(same, key=lambda one: abs(one.at - stop.member.at), default=None)

    def in_the_set(self):
        saved = self.tab.set_library.all()
        self.tab.overview.show_own(saved[0]) if saved else self.tab.overview.show_own()
        return self.tab.arranging

    @precondition(lambda self: self.library)
    @rule(number=numbers)
    def add_to_the_set(self, number):
        owner = pick(self.library, number)
        self.in_the_set().add(self.library[owner], self.keys[owner])
        self.arranged([*self.own_set, (owner, self.library[owner])])
        self.tab.workspace.set_dialog(None)
        self.after()

    @precondition(lambda self: self.own_set)
    @rule(number=numbers, undone=st.booleans())
    def remove_from_the_set(self, number, undone):
        at = number % len(self.own_set)
        self.in_the_set().remove(at)
        self.arranged((whole := self.own_set)[:at] + whole[at + 1 :])
        if undone:
            self.tab.arranging.undo()
            self.arranged(whole)
        self.tab.workspace.set_dialog(None)
        self.after()

    @precondition(lambda self: self.own_set)
    @rule(number=numbers)
    def play_from_the_set(self, number):
        self.in_the_set()
        puzzles = PuzzleSet("", tuple(puzzle for _owner, puzzle in self.own_set))
        self.tab.overview.play(at := number % len(self.own_set))
        if (member := Member(puzzles, at)) == self.me.stop.member:
            self.me.stop.mode = "play"
        else:
            self.me.visit(Stop(None, member.puzzle, "play", member=member))
        self.after()

    # After every step

    @invariant()
    def the_set_has_each_puzzle_as_it_was_last_edited(self):
        library = self.tab.set_library
        found = [puzzle for saved in library.all() for puzzle in library.opened(saved).puzzles]
        assert found == [puzzle for _owner, puzzle in self.own_set]

    @invariant()
    def the_library_holds_the_documents_and_nothing_else(self):
        assert self.tab.saved() == {self.keys[owner]: it for owner, it in self.library.items()}

    @invariant()
    def both_tabs_have_the_last_program_of_each_kind(self):
        for kind, code in dict(self.programs).items():
            assert [tab.program(kind).code for tab in self.tabs] == [code, code]

    @invariant()
    def each_tab_shows_what_it_should(self):
        for tab, me in zip(self.tabs, self.models, strict=True):
            stop, document = me.stop, tab.workspace.document
            assert (tab.puzzle, tab.workspace.screen.mode) == (stop.puzzle, stop.mode)
            assert (document and document.key) == self.keys.get(stop.owner)
            assert tab.workspace.member == stop.member
            assert LINKS.read(tab.bar.read().fragment) == (stop.puzzle, stop.mode)
            shown = tab.controller.puzzle
            assert (tab.viewport.rows, tab.viewport.cols) == (shown.rows, shown.cols)
            assert (tab.bar.at, len(tab.bar.stops)) == (me.at, len(me.stops))
            if stop.mode == "play" and stop.puzzle.kind == "maze":
                walked = "".join(state[2] for state in self.trail(stop.puzzle))
                assert tab.walked == walked

    @invariant()
    def drawing_the_board_changes_nothing(self):
        tab, stored = self.tab, dict(self.storage)
        screen = tab.workspace.screen
        assert tab.controller.scene(tab.viewport.view).still
        assert (tab.workspace.screen, self.storage, tab.jobs.busy) == (screen, stored, False)


TestTwoTabs = pytest.mark.slow(TwoTabs.TestCase)
TestTwoTabs.settings = settings(max_examples=200, stateful_step_count=50)
