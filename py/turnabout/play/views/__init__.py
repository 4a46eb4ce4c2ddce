"""This feature in the browser."""

from turnabout.play.views.gallery import GalleryDialog
from turnabout.play.views.panel import PlayPanel

VIEWS = [GalleryDialog, PlayPanel]
