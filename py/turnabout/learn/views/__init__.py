"""This feature in the browser."""

from turnabout.learn.views.lesson import LessonPanel
from turnabout.learn.views.panel import WatchPanel

VIEWS = [LessonPanel, WatchPanel]
