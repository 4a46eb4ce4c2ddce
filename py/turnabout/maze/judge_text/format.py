"""The maze's `TextFormat`."""

from turnabout.core.judge_text import Entry, TextFormat, TextWords
from turnabout.core.messages import N_, _, ngettext
from turnabout.maze.judge_text import grammar, reader, token_layout, writer
from turnabout.maze.model import Maze
from turnabout.maze.rules import moves_in_words


def _summarise(entries: list[Entry[Maze]]) -> str:
    return ngettext("{count:,} maze", "{count:,} mazes", len(entries)).format(count=len(entries))


def _outcome(answer: str) -> str:
    moves = writer.moves_in(answer)
    return moves_in_words(moves) if moves else _("no route")


FORMAT = TextFormat(
    words=TextWords(
        N_("a maze (UVa 816)"),
        N_("a maze's text"),
        N_("a maze's answer"),
    ),
    command="solve",
    signature_pattern=grammar.SIGNATURE_PATTERN,
    recognise=grammar.recognise,
    read=reader.read,
    summarise=_summarise,
    export=writer.export,
    outcome=_outcome,
    in_lines=token_layout.in_lines,
)
