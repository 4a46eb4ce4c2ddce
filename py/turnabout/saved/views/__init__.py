"""This feature in the browser."""

from turnabout.saved.views.library import LibraryDialog

VIEWS = [LibraryDialog]
