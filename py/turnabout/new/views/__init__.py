"""The generate feature's views: its markup, its styles and the code that fills them in."""

from turnabout.new.views.panel import NewPanel

VIEWS = [NewPanel]
