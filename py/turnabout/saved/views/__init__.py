"""The saved feature's views: its markup, its styles and the code that fills them in."""

from turnabout.saved.views.library import LibraryDialog

VIEWS = [LibraryDialog]
