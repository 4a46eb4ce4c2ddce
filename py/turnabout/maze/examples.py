"""The gallery's mazes, by rising deep forks. The lessons were drawn; the others' signs were generated."""

from turnabout.core.kind import Example, Welcome
from turnabout.core.messages import N_

# A name is part of the link, so it is translated only where it is shown.
DAILY_NAME = N_("Daily maze, {date}")

WELCOME = Welcome(
    N_("Welcome"),
    N_(
        "An arrow maze: drive on the right, turn only as your lane's arrows allow, and reach the flag."
    ),
    "#1.maze.edit.Y2FhYWRkZGBgMGAyZVRmMGB2VDdSFhIIUBZUDAoXMmBQZlJmLGUyYEAB4ak5yfm5qQAf902f560",
)

EXAMPLES = (
    Example(
        "Keep right",
        N_("Lesson 1: your own lane"),
        "#1.maze.edit.Y2JmYmRkZjRgMGYAAmYmQwYo8E5NLVAoykzPKAEAb5de0186",
        (
            N_(
                "Drive to the flag. To set off east, drag the car, tap that way or press the arrow."
            ),
            N_(
                "You drive on the right, so only that lane's arrow counts. It turns left: go north."
            ),
            N_("The other lane's arrow is for oncoming traffic. Yours turns right, to the flag."),
        ),
        shown_as=N_("Drive on the right"),
    ),
    Example(
        N_("First steps"),
        N_("Lesson 2: follow the arrow"),
        "#1.maze.edit.Y2ZmZmRkYjBgAIEABkYGZgYgYoQKAIFbZlFxiUJxSWpBMQA872d17f8",
        (
            N_("Follow the arrows to the flag. Set off north."),
            N_("This arrow forks, so you may choose. Look ahead: which way leads to the flag?"),
            N_("This arrow only turns right, and there are no U-turns. Follow it."),
        ),
    ),
    Example(
        N_("Three rights make a left"),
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
    Example(
        N_("Corner shop"),
        N_("Easy"),
        "#1.maze.edit.Y2FhYWFkYTBgUmZRZGBgMFASVBYUVmIQUDYUMhYSMmBQZlJmVGYyYEABzvlFealFCsUZ-QUAa72"
        "3b4ad",
    ),
    Example(
        N_("Side street"),
        N_("Easy"),
        "#1.maze.edit.Y2ZlZGRmZTRgMmQyZlJkVGYwEAo2VTUUMVI3YFAGChizKDOggeDMlFSF4pKi1NQSAA965d75c5",
    ),
    Example(
        N_("Market square"),
        N_("Easy"),
        "#1.maze.edit.Y2FlYWRkZTBgYmRUZFFkYGAQcCpkYTQWF1ZnMBAWN2BgMFAWMmBQZlRmZGQqZALy4YADiB0YGHw"
        "Ti7JTSxSKC0sTi1IBd49ddcdf",
    ),
    Example(
        N_("Old town"),
        N_("Easy, though long"),
        "#1.maze.edit.Y2FhYWFkYTBgUmRRZmBgMBAPNy4KVWcIUAoqdi10DmBQZillKmQyYEAB_jkpCiX55XkA3c36c214",
    ),
    Example(
        N_("No left turn"),
        N_("Easy, with no signs"),
        "#1.maze.edit.Y2VlZWJk4mCgEDgwMDQweTAw-OUr5KSmlSiUlBblAQA49ba8d67",
    ),
    Example(
        N_("Dogleg"),
        N_("Easy"),
        "#1.maze.edit.Y2FlZGRhZTJgKmRRZgCBACVhY_EAEEvA3VywtLiYESiuzFLKVMxiyIAEJA5AaJf89JzUdAA3df9"
        "8be4",
    ),
    Example(
        N_("Crossroads"),
        N_("Medium"),
        "#1.maze.edit.Y2NjZmRhY2QAAgMmZQYYCBB3FoCIFTItLAkOVgXJKTMau4q6BDEZQtQIKAsJwDUoMxkwYAXnDUA"
        "IBpyL8ouLi_ITU4oB60a7dae6",
    ),
    Example(
        N_("The green"),
        N_("Medium"),
        "#1.maze.edit.Y2VlZWJkZjBgMmRiYDBkUWYwUC8WZFQMNlUWMBByNmBgCFBXDxBwVy9UZHIuFQ5gUGYxZCxmMmY"
        "CyiCDBigdkpGqkF6UmpoHAA0d6e942a",
    ),
    Example(
        N_("Ring road"),
        N_("Medium"),
        "#1.maze.edit.Y2NjY2RkYzBgMmUpZSxmUmZgYDAQCjRkMmYpdnZ1ZjAQdjcACjEICLkHBDhB2AFKwgYGwirOxiy"
        "KLOpOzgYMykyKLIZMqoymTGB5NMDMg8QJysxLVyjKT0wBAA72a6d0d4",
    ),
    Example(
        N_("Keep turning right"),
        N_("Medium, with no signs"),
        "#1.maze.edit.Y2NjYmFl4mKgLVBQ4GFgYGNxYPBOTS1QKCktysvMS1coykzPKAEAf8e77c02",
    ),
    Example(
        N_("Terrace"),
        N_("Medium"),
        "#1.maze.edit.Y2ZnZmdkZGZgMGQxZTRkUmRRZVRmCFBaZG5qqK5q6mq81D2AQZlJlUmVpZhFmUWRyYABE4SkFhU"
        "lJqcCAA38a72e87",
    ),
    Example(
        N_("Rush hour"),
        N_("Medium, though long"),
        "#1.maze.edit.Y2VlZWJkZGBgMGAxZillUWYwYAotDXQpLBIOMBB2EXYVcQxUMhBQcgwpN1QudQ9gUGZSZFFkUmU"
        "yYMAKgkqLMxQy8kuLAAd5feb6a1",
    ),
    Example(
        N_("Stairway"),
        N_("Hard"),
        "#1.maze.edit.Y2NjY2RkY4AAA6ZiJhirVDl4ibIAiBUuulg00ITJwICpMLgoXMWcyYCBQcDd0DVQFMQCAmUWUyg"
        "LC3jMwchTAOcFlyRmFpUnVgIA5b70c47b",
    ),
    Example(
        N_("Delivery round"),
        N_("Hard, with no signs"),
        "#1.maze.edit.4-BgYWZn4mIY5IAZiDlBDAUBDgYGBwYGFgYHAyDXJTUnsyy1qFKhKL80LwUA97462c0d",
    ),
    Example(
        N_("Two bridges"),
        N_("Hard"),
        "#1.maze.edit.Y2NnY2RkZzBgMmZUZDJlMWUsZmJgCBAqFA4OVhF0EfQqVDZgUDa0YlRlKWQxDXRiMjBgclpYylL"
        "KVMwYGKjMIOAu7CIoqGpqVRrqKhTAoMxkzKTKUgqCTAYMhIBeAwNDSHm-QlJRZkp6ajEA5f07ff9c",
    ),
    Example(
        N_("Harbour"),
        N_("Hard"),
        "#1.maze.edit.Y2VnZGRkZzJgKmZSZmBgMGBSZmRgCFBfKuIeAOQ5uzs7Gwi4LxVyLSxkKV6q6OUcwKBsaB7ope4"
        "eZaJczmQA1KLMUspiylIKZqMDRiYGhiY4zyOxKCm_tAgA33aa969d",
    ),
    Example(
        N_("Diamond"),
        N_("Expert"),
        "#1.maze.edit.4-BgYWRlZWQAAwMmZQYEMGDyclwVpQznLQ70KlENL61SBvNMoxYvUfdSMVWvErECiiibiyqVOBs"
        "xMBhrGYcyGQCVKKs4O5uUmLirgHkgoKylvlAVzgOLoPDwgOeHGxkYGg8_Rxd3yUzMzc9LAQA9f29afeb",
    ),
    Example(
        N_("Heart of the city"),
        N_("Expert"),
        "#1.maze.edit.Y-dkZ2VhZWBgMGAqZVIG06osENpQS2ihsaoqk7mrVXjwQmWGAPfwpS7LXV3DFV3ERVVdXcUNGJS"
        "XuywpUgpkYAh2XxquHsJkANSobKoaFaxqEmxSYgLmg4BycbGISHAhnA8WYzFF4eMGHB1AouHBjwfoEh6piUUlCvl"
        "pCiUZqQrJmSWVAAba8bc0c8",
    ),
    Example(
        N_("Gridlock"),
        N_("Expert, and very long"),
        "#1.maze.edit.rYq7DsIgAAABWbpVC-lMadOVUEnnPgwrpRI-QBejiQ8g_r79CG-4Wy7Lsh2EAIAXSjjABm_eyoF"
        "A_cz0efCEUEr2UgtRzGVQvU_NaoPyVhsxrYTOjtntcEmN3OT89J7sKUpJSdTuoI3RnFMipfsu1WKHOOaiiLorqyo"
        "OxVxL5yeTV1KG1HXtGBTx9bE1gCOGGFYwwIAb1CEB_oP-3K6P5-X-Awe2264459",
    ),
    Example(
        N_("Four squares"),
        N_("Expert"),
        "#1.maze.edit.jU4xCsJAELw7VtAuREFIpS4hkGpJDNYm6EKqQxQhnYW1XI7F1tJ3KOI3PXsLZ5hqZndmNNJ6MDB"
        "kKhBAcOAhDURF06LVad3iNWWQx6smizUpZZt81ViliBdEWZmLQYzdbulM4jiy9WSfH5OdUgVz9ngzEVcd-NJXfd4"
        "Y7DZxyGC4j3gs3z-WYxvx4Vnq6bp4JqWYg8RWYRgikGoBMXPwJjT_jXvQ8Pbb216kn3knp_7sPw7b53c48c",
    ),
    Example(
        N_("The long way home"),
        N_("Expert, at the judge's full size"),
        "#1.maze.edit.4-TkZGZiZzBgKmYpBOJSllJGQ0ZTFmWGAPfAKuHi0qjwwKhABgZlJ3UBASXzJaaqwVXBQV4lpaq"
        "GSs4BQDVe5eUuKq4ihuFLw1cFORkEuAeLGmuZahm7loubGwoaCYFEXE2Cl5eLhqgGhwiam6sbCDiVL5ZarFVVLr4"
        "wXDVYtFA8wEA8sMQkqDDQsUh5uXqxVrm7AYMyiymLImMx0CmqjKpMpUwGDNQBIRmpCjn5eekK5YmVChn5uakA599"
        "1bebf",
    ),
)
