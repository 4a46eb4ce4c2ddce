"""This feature in the browser."""

from turnabout.new.views.panel import NewPanel

VIEWS = [NewPanel]
