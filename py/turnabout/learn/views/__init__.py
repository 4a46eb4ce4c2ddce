"""This feature in the browser."""

from turnabout.learn.views.panel import WatchPanel

VIEWS = [WatchPanel]
