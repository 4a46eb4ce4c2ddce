"""This feature in the browser: its markup, its styles and the code that fills them in."""

from turnabout.generate.views.panel import NewPanel

VIEWS = [NewPanel]
