"""The publish feature's views: its markup, its styles and the code that fills them in."""

from turnabout.publish.views.printing import PrintDialog
from turnabout.publish.views.share import ShareDialog

VIEWS = [PrintDialog, ShareDialog]
