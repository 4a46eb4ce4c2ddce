"""Formats a check's findings as text."""

from collections.abc import Iterable
from itertools import islice

from turnabout.contest.findings import Finding
from turnabout.core.messages import _, ngettext, sentences
from turnabout.core.puzzle import P

_MOST_SHOWN = 10


def tally(findings: list[Finding[P]]) -> str:
    answers = [finding for finding in findings if not finding.extra]
    unchecked = sum(bool(finding.unchecked) for finding in answers)
    rest = _("{count:,} of {total:,} could not be checked.")
    rest = rest.format(count=unchecked, total=len(answers)) if unchecked else ""
    if faults := _faults(answers, extra=len(findings) > len(answers)):
        return sentences(faults, rest)
    if unchecked:
        return sentences(rest, _("The rest are right.") if unchecked < len(answers) else "")
    return _("Accepted: every answer is right.")


def _faults(answers: list[Finding[P]], extra: bool) -> str:
    wrong = sum(bool(finding.wrong) for finding in answers)
    untidy = sum(bool(finding.layout) for finding in answers)
    layout = ngettext("{count:,} with layout faults", "{count:,} with layout faults", untidy)
    layout = layout.format(count=untidy)
    faults = []
    if wrong:
        faults.append(_("{wrong:,} of {total:,} wrong").format(wrong=wrong, total=len(answers)))
    if extra:
        faults.append(_("there is extra output"))
    if faults:
        listed = _(", ").join([*faults, layout] if untidy else faults)
        return _("Wrong answer: {faults}.").format(faults=listed)
    return _("Right answers, but {faults}.").format(faults=layout) if untidy else ""


def explain(findings: list[Finding[P]]) -> str:
    """For a terminal: wrong answers first, then layout faults apart from them."""
    sections = {
        _("Wrong answers:"): (
            "\n".join(filter(None, [f"{finding.name}: {finding.wrong}", finding.sketch]))
            for finding in findings
            if finding.wrong
        ),
        _("Layout faults:"): (f"{one.name}: {fault}" for one in findings for fault in one.layout),
        _("Not checked:"): (f"{one.name}: {one.unchecked}" for one in findings if one.unchecked),
    }
    shown = {title: first_few(lines) for title, lines in sections.items()}
    return "".join("\n  ".join([title, *lines]) + "\n" for title, lines in shown.items() if lines)


def first_few(lines: Iterable[str]) -> list[str]:
    rest = iter(lines)
    shown, more = list(islice(rest, _MOST_SHOWN)), sum(1 for _line in rest)
    return [*shown, _("and {count:,} more").format(count=more)] if more else shown
