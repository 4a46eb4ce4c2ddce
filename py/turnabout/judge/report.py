"""A check's findings in words."""

from turnabout.core.judging import Finding
from turnabout.core.messages import _, ngettext
from turnabout.core.puzzle import P


def tally(findings: list[Finding[P]]) -> str:
    answers = [finding for finding in findings if not finding.extra]
    wrong = sum(bool(finding.wrong) for finding in answers)
    untidy = sum(bool(finding.layout) for finding in answers)
    layout = ngettext("{count:,} with layout faults", "{count:,} with layout faults", untidy)
    layout = layout.format(count=untidy)
    faults = []
    if wrong:
        faults.append(_("{wrong:,} of {total:,} wrong").format(wrong=wrong, total=len(answers)))
    if len(findings) > len(answers):
        faults.append(_("there is extra output"))
    if faults:
        listed = _(", ").join([*faults, layout] if untidy else faults)
        return _("Wrong answer: {faults}.").format(faults=listed)
    if untidy:
        return _("Right answers, but {faults}.").format(faults=layout)
    return _("Accepted: every answer is right.")


def explain(findings: list[Finding[P]]) -> str:
    """For a terminal: wrong answers first, then layout faults apart from them."""
    wrong = [
        "\n".join(filter(None, [f"  {finding.name}: {finding.wrong}", finding.sketch]))
        for finding in findings
        if finding.wrong
    ]
    layout = [f"  {finding.name}: {fault}" for finding in findings for fault in finding.layout]
    sections = ((_("Wrong answers:"), wrong), (_("Layout faults:"), layout))
    return "".join("\n".join([title, *lines, ""]) for title, lines in sections if lines)
