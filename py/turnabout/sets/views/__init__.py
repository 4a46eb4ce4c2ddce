"""The sets feature's views: its markup, its styles and the code that fills them in."""

from turnabout.sets.views.overview import SetDialog

VIEWS = [SetDialog]
