"""The contest feature's views: its markup, its styles and the code that fills them in."""

from turnabout.contest.views.judge import JudgePanel
from turnabout.contest.views.program_loader import ProgramLoader

VIEWS = [JudgePanel, ProgramLoader]
