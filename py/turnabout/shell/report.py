"""A check's findings, as text for a terminal."""

from turnabout.core.judging import Finding


def explain(findings: list[Finding]) -> str:
    """Wrong answers first, then layout faults apart from them."""
    wrong = [
        "\n".join(filter(None, [f"  {finding.name}: {finding.wrong}", finding.sketch]))
        for finding in findings
        if finding.wrong
    ]
    layout = [f"  {finding.name}: {fault}" for finding in findings for fault in finding.layout]
    sections = (("Wrong answers:", wrong), ("Layout faults:", layout))
    return "".join("\n".join([title, *lines, ""]) for title, lines in sections if lines)
