"""The draw feature's views: its markup, its styles and the code that fills them in."""

from turnabout.draw.views.image import ImageDialog
from turnabout.draw.views.menu import BoardMenu
from turnabout.draw.views.panel import DrawPanel
from turnabout.draw.views.welcome import WelcomeCard

VIEWS = [ImageDialog, BoardMenu, DrawPanel, WelcomeCard]
