"""UVa 816 text: reading, writing, checking and test inputs."""
