"""The gallery's pictures, in rising order. They were drawn for the project."""

from turnabout.core.kind import Example, Welcome
from turnabout.core.messages import N_

WELCOME = Welcome(
    N_("Heart"),
    N_("A picture is black cells joined by their sides. Its description walks them from the ring."),
    "#1.picture.edit.Y-dg4JGzq7GT42HwSE0sKgEA2a7c708f",
)

EXAMPLES = (
    Example(
        N_("Little key"),
        N_("An easy picture to decode"),
        "#1.picture.edit.4-RkAAKZWtEDIJrBJ7OkJCdVITu1EgAfbb854bc",
    ),
    Example(
        N_("Teacup"),
        N_("A medium picture"),
        "#1.picture.edit.4-Rk4D784Y89_6EPGnwMDCGpicmlBQA17f90c5c",
    ),
    Example(
        N_("Sitting cat"),
        N_("A hard picture"),
        "#1.picture.edit.4-Rkn-_-8Uv5DBbGCTYMDMGZJSWZeekKyYklAA34dc4102",
    ),
)
