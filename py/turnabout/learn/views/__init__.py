"""The learn feature's views: its markup, its styles and the code that fills them in."""

from turnabout.learn.views.panel import WatchPanel

VIEWS = [WatchPanel]
