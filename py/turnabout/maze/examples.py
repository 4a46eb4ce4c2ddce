"""The gallery's mazes, in rising order. The lessons were drawn; the others were generated."""

from turnabout.core.kind import Example, Welcome
from turnabout.core.messages import N_

WELCOME = Welcome(
    N_(
        "An arrow maze: keep right, turn only as the arrows in your lane allow, and reach the flag."
    ),
    "#1.maze.edit.Y2FhYWRkZGBgMGAyZVRmMGB2VDdSFhIIUBZUDAoXMmBQZlJmLGUyYEAB4ak5yfm5qQAf902f560",
)

EXAMPLES = (
    # Keep right
    Example(
        N_("Lesson 1: your own lane"),
        "#1.maze.edit.Y2JmYmRkZjRgMGYAAmYmQwYo8E5NLVAoykzPKAEAb5de0186",
        (
            N_(
                "Drive to the flag. To set off east, drag the car, tap that way or press the arrow."
            ),
            N_(
                "You keep right, so only the arrow in your own lane counts. It turns left: go north."
            ),
            N_("The other lane's arrow is for oncoming traffic. Yours turns right, to the flag."),
        ),
    ),
    # First steps
    Example(
        N_("Lesson 2: follow the arrow"),
        "#1.maze.edit.Y2ZmZmRkYjBgAIEABkYGZgYgYoQKAIFbZlFxiUJxSWpBMQA872d17f8",
        (
            N_("Follow the arrows to the flag. Set off north."),
            N_("This arrow forks, so you may choose. Look ahead: which way leads to the flag?"),
            N_("This arrow only turns right, and there are no U-turns. Follow it."),
        ),
    ),
    # Three rights make a left
    Example(
        N_("Lesson 3: come back by another lane"),
        "#1.maze.edit.Y2ZmZmJiZGBgMGBgBpICjAwBQIoZyIWCkIyi1FSFosz0jJJihdzE7FSFRIWc1LQSAA94e2a311",
        (
            N_("The flag is just round the corner. Set off north."),
            N_("The flag is on your left, but this lane only goes forward. Another may do better."),
            N_("Go round the block, to come back to that intersection by another lane."),
            N_("That was one right turn. Keep going round."),
            N_("This arrow forks. Which way leads back to the intersection beside the flag?"),
            N_(
                "The same intersection, but another lane and so another arrow. It lets you through."
            ),
        ),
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
