"""The gallery's mazes, in rising order. The two lessons were drawn; the others were generated."""

from turnabout.core.kind import Example
from turnabout.core.messages import N_

EXAMPLES = (
    # First steps
    Example(
        N_("A lesson in three moves"),
        "#1.maze.edit.Y2ZmZmRkYjBgAIEABkYGZgYgYoQKAIFbZlFxiUJxSWpBMQA872d17f8",
    ),
    # Three rights make a left
    Example(
        N_("A lesson in going round"),
        "#1.maze.edit.Y2ZmZmJiZGBgMGBgBpICjAwBQIoZyIWCkIyi1FSFosz0jJJihdzE7FSFRIWc1LQSAA94e2a311",
    ),
    # Corner shop
    Example(
        N_("Easy"),
        "#1.maze.edit.Y2FhYWFkYTBgUmZRZGBgMFASVBYUVmIQUDYUMhYSMmBQZlJmVGYyYEABzvlFealFCsUZ-QUAa72"
        "3b4ad",
    ),
    # No left turn
    Example(
        N_("Medium, with no signs"),
        "#1.maze.edit.Y2VlZWJk4mCgEDgwMDQweTAw-OUr5KSmlSiUlBblAQA49ba8d67",
    ),
    # Market square
    Example(
        N_("Medium"),
        "#1.maze.edit.Y2FlYWRkZTBgYmRUZFFkYGAQcCpkYTQWF1ZnMBAWN2BgMFAWMmBQZlRmZGQqZALy4YADiB0YGHw"
        "Ti7JTSxSKC0sTi1IBd49ddcdf",
        first=True,
    ),
    # Old town
    Example(
        N_("Hard, though small"),
        "#1.maze.edit.Y2FhYWFkYTBgUmRRZmBgMBAPNy4KVWcIUAoqdi10DmBQZillKmQyYEAB_jkpCiX55XkA3c36c214",
    ),
    # Ring road
    Example(
        N_("Hard"),
        "#1.maze.edit.Y2NjY2RkYzBgMmUpZSxmUmZgYDAQCjRkMmYpdnZ1ZjAQdjcACjEICLkHBDhB2AFKwgYGwirOxiy"
        "KLOpOzgYMykyKLIZMqoymTGB5NMDMg8QJysxLVyjKT0wBAA72a6d0d4",
    ),
    # Rush hour
    Example(
        N_("Expert"),
        "#1.maze.edit.Y2VlZWJkZGBgMGAxZillUWYwYAotDXQpLBIOMBB2EXYVcQxUMhBQcgwpN1QudQ9gUGZSZFFkUmU"
        "yYMAKgkqLMxQy8kuLAAd5feb6a1",
    ),
    # Gridlock
    Example(
        N_("Expert, at the judge's full size"),
        "#1.maze.edit.rYq7DsIgAAABWbpVC-lMadOVUEnnPgwrpRI-QBejiQ8g_r79CG-4Wy7Lsh2EAIAXSjjABm_eyoF"
        "A_cz0efCEUEr2UgtRzGVQvU_NaoPyVhsxrYTOjtntcEmN3OT89J7sKUpJSdTuoI3RnFMipfsu1WKHOOaiiLorqyo"
        "OxVxL5yeTV1KG1HXtGBTx9bE1gCOGGFYwwIAb1CEB_oP-3K6P5-X-Awe2264459",
    ),
)
