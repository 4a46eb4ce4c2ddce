"""This feature in the browser."""

from turnabout.play.views.gallery import GalleryDialog
from turnabout.play.views.panel import PlayPanel
from turnabout.play.views.record import RecordDialog

VIEWS = [GalleryDialog, PlayPanel, RecordDialog]
