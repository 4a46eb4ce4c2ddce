"""This feature in the browser."""

from turnabout.contest.views.judge import JudgePanel
from turnabout.contest.views.loaders import ExerciseLoader, ProgramLoader

VIEWS = [ExerciseLoader, JudgePanel, ProgramLoader]
