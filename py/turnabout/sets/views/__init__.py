"""This feature in the browser."""

from turnabout.sets.views.overview import SetDialog

VIEWS = [SetDialog]
