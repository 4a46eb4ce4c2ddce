"""This feature in the browser."""

from turnabout.publish.views.printing import PrintDialog
from turnabout.publish.views.share import ShareDialog

VIEWS = [PrintDialog, ShareDialog]
