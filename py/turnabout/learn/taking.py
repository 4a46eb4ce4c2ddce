"""The exercise in which the student is the queue, and chooses what the search takes next."""

from turnabout.core.messages import _, all_of, sentences
from turnabout.core.replay import Replay
from turnabout.learn import exhibits
from turnabout.learn.activity import Activity


class BeTheQueue(Activity):
    helped = 0  # for how many steps the queue is shown

    def __init__(self, replay: Replay) -> None:
        super().__init__()
        self.replay, self.steps = replay, replay.taken

    def _names(self, items: list[int]) -> list[str]:
        return [self.replay.name(item) for item in items]

    @property
    def _shows_queue(self) -> bool:
        return self.progress < self.helped or bool(self.wrong) or self.is_done

    def right_answer(self) -> str:
        return self._names(self.replay.queue(self.progress))[0]

    def prompt(self) -> str:
        ask = _("On the board, those in the queue are orange. Tap the one at its front.")
        if not self._shows_queue:
            ask = _("Which has waited longest? Tap it on the board.")
        return sentences(self._last_step() if self.progress else "", ask)

    def _last_step(self) -> str:
        trace = self.replay.trace
        added = all_of(self._names(list(trace.added(self.progress))))
        words = _("You took {name}, which adds {added} to the queue.")
        if not added:
            words = _("You took {name}, which adds nothing new.")
        return words.format(name=self.replay.name(trace.taken[self.progress - 1]), added=added)

    def objection(self, answer: str) -> str:
        if answer in self._names(self.replay.queue(self.progress)):
            why = _("{name} is in the queue, but {front} joined it earlier, and so goes first.")
        elif answer in self._names(self.replay.trace.taken[: self.progress]):
            why = _("{name} has had its turn, and never gets another. Choose an orange one.")
        else:
            why = _("{name} is not in the queue. Those that are waiting are orange.")
        return why.format(name=answer, front=self.right_answer())

    def exhibit(self) -> str:
        if self._shows_queue:
            return exhibits.queue(self.replay, self.progress)
        hidden = exhibits.queued("?" * len(self.replay.queue(self.progress)))
        return exhibits.figure(_("Now the queue is in your head"), hidden)
