"""The gallery's pictures: a smudged course, and three plain ones. All were drawn for the project."""

from turnabout.core.kind import Example, Welcome
from turnabout.core.messages import N_

WELCOME = Welcome(
    N_("Heart"),
    N_("A picture is black cells joined by their sides. Its description walks them from the ring."),
    "#1.picture.edit.Y-dg4JGzq7GT42HwSE0sKgEA2a7c708f",
)

EXAMPLES = (
    Example(
        N_("Horseshoe"),
        N_("Lesson: hidden letters"),
        "#3.picture.edit.4-JiYFRjYvrc4JFfVJxanJGfCgA0fbc905e",
        (
            N_(
                "The lines below describe a picture. "
                "It starts at the lowest of its leftmost cells, which is ringed. Tap that cell."
            ),
            N_(
                "Line 1 belongs to cell 1. It says RT, so paint the cells to its Right and on Top of it."
            ),
            N_(
                "New cells are numbered, and wait in the orange queue. "
                "Line 2 says R: paint the cell to the Right of cell 2."
            ),
            N_(
                "A ? hides a letter. Line 2 did not name the middle cell, "
                "so that is white. One neighbour of cell 3 is left."
            ),
            N_(
                "Cell 4 is in a corner, so it has one free neighbour. "
                "Paint that. The White button lets you dot cells that are white."
            ),
            "",
            N_(
                "A cell turns black when its line is done, "
                "and then its blank neighbours are white. So where does cell 6 lead?"
            ),
        ),
    ),
    Example(
        N_("Little chair"),
        N_("Lesson: a fork"),
        "#3.picture.edit.4-JiYAxgYnrN4JNZUpKTqpCckZhZBAA73d1993c",
        (
            N_(
                "Some lines can be filled in more than one way, "
                "and only later lines tell which. Tap the ringed cell."
            ),
            N_("Line 1 could be R or T: it is a fork. Try R. A blue frame will mark your choice."),
            N_(
                "Letters always go in the order R, T, L, B. "
                "So the ? before the T of line 2 must be R. Paint both cells."
            ),
            N_(
                "Line 3 has room for its R now. Read ahead like this at a fork, and you need never step back."
            ),
        ),
    ),
    Example(
        N_("Toadstool"),
        N_("Easy"),
        "#3.picture.edit.4-JiYJZfe4GFTXH__RkNIfmJKcUl-fk5AA236cc666",
    ),
    Example(
        N_("Sailing boat"),
        N_("Easy"),
        "#3.picture.edit.4-JiYGZtn8XG5tjM_ve2CENwYmZOZl66QlJ-YgkA264f5b84",
    ),
    Example(
        N_("Rubber duck"),
        N_("Easy"),
        "#3.picture.edit.4-JiYC7Pd2Bl4_z_42EzQ1BpUlJqkUJKaXI2AA6cbafa6c",
    ),
    Example(
        N_("Ship's anchor"),
        N_("Medium"),
        "#3.picture.edit.4-JiYC4_z8DOVuDg9N_JoSA4I7NAvVghMS85I78IAA1fd18e5b",
    ),
    Example(
        N_("Desert cactus"),
        N_("Medium"),
        "#3.picture.edit.4-JiYK73Y2BjkVX-y9zgklqcWlSikJyYXFJaDAAe0def38e",
    ),
    Example(
        N_("Open umbrella"),
        N_("Medium"),
        "#3.picture.edit.4-JiYFaP38LGxjnL_sPDJgb_gtQ8hdLcpKLUnJxEAA0a28ca88",
    ),
    Example(
        N_("Palm tree"),
        N_("Medium"),
        "#3.picture.edit.4-JiYGX5_tnVgYODmeHhhsrv86SZmRkCEnNyFUqKUlMB66c99b0e",
    ),
    Example(
        N_("Stag"),
        N_("Hard"),
        "#3.picture.edit.4-JiYK3f9j-NgZ2DWcj-xY8X9kLMwSWJ6QA19c0aa6a",
    ),
    Example(
        N_("Reindeer"),
        N_("Hard"),
        "#3.picture.edit.4-JiYK2o_2Y1g4OTt23_M33J5gMJH3gYglIz81JSU4sAfd75375f",
    ),
    Example(
        N_("Shore crab"),
        N_("Hard"),
        "#3.picture.edit.4-JiYJWr_30ogY3j3tKDz9nnaN4LzsgvSlVILkpMAgAc49ef66b",
    ),
    Example(
        N_("Little key"),
        N_("No hidden letters"),
        "#1.picture.edit.4-RkAAKZWtEDIJrBJ7OkJCdVITu1EgAfbb854bc",
    ),
    Example(
        N_("Teacup"),
        N_("No hidden letters"),
        "#1.picture.edit.4-Rk4D784Y89_6EPGnwMDCGpicmlBQA17f90c5c",
    ),
    Example(
        N_("Sitting cat"),
        N_("No hidden letters"),
        "#1.picture.edit.4-Rkn-_-8Uv5DBbGCTYMDMGZJSWZeekKyYklAA34dc4102",
    ),
)
