"""This feature in the browser."""

from turnabout.draw.views.image import ImageDialog
from turnabout.draw.views.menu import BoardMenu
from turnabout.draw.views.panel import DrawPanel
from turnabout.draw.views.welcome import WelcomeCard

VIEWS = [ImageDialog, BoardMenu, DrawPanel, WelcomeCard]
