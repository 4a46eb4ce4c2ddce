"""The play feature's views: its markup, its styles and the code that fills them in."""

from turnabout.play.views.gallery import GalleryDialog
from turnabout.play.views.panel import PlayPanel

VIEWS = [GalleryDialog, PlayPanel]
