"""Fixtures shared by all the tests."""

import os
from pathlib import Path

import pytest
from hypothesis import settings

settings.register_profile(
    "seeded", derandomize=True, deadline=None, max_examples=150, database=None
)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def root():
    return Path(__file__).resolve().parents[1]


@pytest.fixture(scope="session")
def public_cases(root):
    """Other people's test data, which is not ours to copy into the project."""
    folder = Path(os.environ.get("TURNABOUT_CASES", root.parent / "shared/cases")) / "public"
    if not folder.is_dir():
        pytest.skip("set TURNABOUT_CASES to a folder with public/maze and public/picture in it")
    return folder
