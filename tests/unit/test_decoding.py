"""Bytes to text."""

import pytest

from tests.samples import FORK, LOOP, LOOP_ANSWER, read
from turnabout.core.decoding import decode

MANY = FORK.removesuffix("END\n") * 4000


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be"])
@pytest.mark.parametrize("name", ["Ɛʋɛ", "ɽ", "A→B", "a\x1b[31mb", "GIF89a", "上上"])
def test_unicode_is_never_taken_for_anything_else(name, encoding):
    text = LOOP.replace("Loop", name)
    assert decode(text.encode(encoding)) == (text, ())


@pytest.mark.parametrize(
    ("name", "encoding", "warning"),
    [("迷宫", "gbk", "GBK"), ("Café", "cp1252", "Windows-1252"), ("Café", "utf-8", "")],
)
def test_one_name_determines_the_encoding_wherever_it_is_in_a_long_file(name, encoding, warning):
    named = LOOP.replace("Loop", name)
    for text in (named + MANY, MANY + named):
        source = decode(f"{text}\x1a".encode(encoding))
        assert source.text == text
        assert [warning in one for one in source.warnings] == [True] * bool(warning)


def test_bytes_that_are_lost_get_a_warning():
    found = read(LOOP.replace("Loop", "\x1bCafé").encode("cp1252"))
    assert "could not be read" in found.warnings[0]


@pytest.mark.slow
@pytest.mark.parametrize(("name", "encoding"), [("山", "gbk"), ("水", "gbk"), ("Лес", "cp1251")])
def test_the_encoding_can_be_given(shell, tmp_path, name, encoding):
    text, answer = (one.replace("Loop", name) for one in (LOOP, LOOP_ANSWER))
    (tmp_path / "in").write_text(text, encoding)
    assert shell("solve", "in", "--encoding", encoding) == (0, answer, "")
    checked = shell("check", "--encoding", encoding, "in", "-", given=answer.encode(encoding))
    assert checked == (0, "Accepted: every answer is right.\n", "")


@pytest.mark.parametrize("encoding", ["klingon", "hex"])
def test_an_unknown_encoding_is_a_bad_argument(shell, encoding):
    status, _, errors = shell("solve", "--encoding", encoding, given=LOOP)
    assert (status, "such as utf-8 or gbk" in errors) == (2, True)
