"""Random choices that a seed reproduces on every Python."""

from collections.abc import Iterable, Sequence
from random import Random, randrange
from typing import TypeVar

T = TypeVar("T")


def any_seed() -> int:
    """Short enough to type again."""
    return randrange(10**6)


class SeededRandom:
    """Built on `Random.random` alone: the one method whose sequence Python promises to keep."""

    def __init__(self, seed: int) -> None:
        # Random drops a seed's sign, so negative seeds take the odd numbers.
        self.fraction = Random(2 * seed if seed >= 0 else -2 * seed - 1).random

    def below(self, count: int) -> int:
        return int(self.fraction() * count)

    def between(self, low: int, high: int) -> int:
        return low + self.below(high - low + 1)

    def pick(self, options: Sequence[T]) -> T:
        return options[int(self.fraction() * len(options))]

    def shuffled(self, options: Iterable[T]) -> list[T]:
        fraction = self.fraction
        return sorted(options, key=lambda _: fraction())
