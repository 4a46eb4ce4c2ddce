"""This feature in the browser."""

from turnabout.contest.views.judge import JudgePanel
from turnabout.contest.views.program_loader import ProgramLoader

VIEWS = [JudgePanel, ProgramLoader]
