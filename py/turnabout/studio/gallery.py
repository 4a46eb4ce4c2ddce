"""The project's own puzzles, in rising order. Each is a link, so that it never changes.

The two lessons and the pictures were drawn for the project; the other mazes came from the generator.
"""

from functools import cache

from turnabout.core.kind import Kind, Puzzle
from turnabout.studio import links

_LINKS = (
    # First steps
    (
        "A lesson in three moves",
        "#1.maze.edit.Y2ZmZmRkYjBgAIEABkYGZgYgYoQKAIFbZlFxiUJxSWpBMQA872d17f8",
    ),
    # Three rights make a left
    (
        "A lesson in going round",
        "#1.maze.edit.Y2ZmZmJiZGBgMGBgBpICjAwBQIoZyIWCkIyi1FSFosz0jJJihdzE7FSFRIWc1LQSAA94e2a311",
    ),
    # Corner shop
    (
        "Easy",
        "#1.maze.edit.Y2FhYWFkYTBgUmZRZGBgMFASVBYUVmIQUDYUMhYSMmBQZlJmVGYyYEABzvlFealFCsUZ-QUAa72"
        "3b4ad",
    ),
    # No left turn
    (
        "Medium, with no signs",
        "#1.maze.edit.Y2VlZWJk4mCgEDgwMDQweTAw-OUr5KSmlSiUlBblAQA49ba8d67",
    ),
    # Market square
    (
        "Medium",
        "#1.maze.edit.Y2FlYWRkZTBgYmRUZFFkYGAQcCpkYTQWF1ZnMBAWN2BgMFAWMmBQZlRmZGQqZALy4YADiB0YGHw"
        "Ti7JTSxSKC0sTi1IBd49ddcdf",
    ),
    # Old town
    (
        "Hard, though small",
        "#1.maze.edit.Y2FhYWFkYTBgUmRRZmBgMBAPNy4KVWcIUAoqdi10DmBQZillKmQyYEAB_jkpCiX55XkA3c36c214",
    ),
    # Ring road
    (
        "Hard",
        "#1.maze.edit.Y2NjY2RkYzBgMmUpZSxmUmZgYDAQCjRkMmYpdnZ1ZjAQdjcACjEICLkHBDhB2AFKwgYGwirOxiy"
        "KLOpOzgYMykyKLIZMqoymTGB5NMDMg8QJysxLVyjKT0wBAA72a6d0d4",
    ),
    # Rush hour
    (
        "Expert",
        "#1.maze.edit.Y2VlZWJkZGBgMGAxZillUWYwYAotDXQpLBIOMBB2EXYVcQxUMhBQcgwpN1QudQ9gUGZSZFFkUmU"
        "yYMAKgkqLMxQy8kuLAAd5feb6a1",
    ),
    # Gridlock
    (
        "Expert, at the judge's full size",
        "#1.maze.edit.rYq7DsIgAAABWbpVC-lMadOVUEnnPgwrpRI-QBejiQ8g_r79CG-4Wy7Lsh2EAIAXSjjABm_eyoF"
        "A_cz0efCEUEr2UgtRzGVQvU_NaoPyVhsxrYTOjtntcEmN3OT89J7sKUpJSdTuoI3RnFMipfsu1WKHOOaiiLorqyo"
        "OxVxL5yeTV1KG1HXtGBTx9bE1gCOGGFYwwIAb1CEB_oP-3K6P5-X-Awe2264459",
    ),
    # Little key
    (
        "Easy",
        "#1.picture.edit.4-RkAAKZWtEDIJrBJ7OkJCdVITu1EgAfbb854bc",
    ),
    # Teacup
    (
        "Medium",
        "#1.picture.edit.4-Rk4D784Y89_6EPGnwMDCGpicmlBQA17f90c5c",
    ),
    # Sitting cat
    (
        "Hard",
        "#1.picture.edit.4-Rkn-_-8Uv5DBbGCTYMDMGZJSWZeekKyYklAA34dc4102",
    ),
)
# What a first visit opens on.
_FIRST = {"maze": 4, "picture": 9}


@cache
def puzzles() -> dict[Puzzle, str]:
    """Each puzzle, with a word on how hard it is."""
    return {links.read(link).puzzle: note for note, link in _LINKS}


def first(kind: Kind) -> Puzzle:
    return links.read(_LINKS[_FIRST[kind.NAME]][1]).puzzle


def after(puzzle: Puzzle) -> Puzzle:
    """The gallery's next puzzle; or its first of the same kind, if this one is from elsewhere."""
    order = list(puzzles())
    if puzzle in order:
        return order[(order.index(puzzle) + 1) % len(order)]
    return next(other for other in order if other.kind == puzzle.kind)
