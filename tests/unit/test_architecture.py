"""What import-linter, which holds the layers, cannot see."""

import ast
import re

import turnabout
from turnabout.kinds import KINDS


def shared_modules(root):
    for room in ("core", "judge", "studio", "web"):
        for path in (root / "py/turnabout" / room).rglob("*.py"):
            yield path.name, ast.parse(path.read_text("utf-8"))


def test_no_shared_code_names_a_kind(root):
    ids = {kind.id for kind in KINDS}
    named = [
        (name, node.value)
        for name, tree in shared_modules(root)
        for node in ast.walk(tree)
        if isinstance(node, ast.Constant) and str(node.value).strip(".").lower() in ids
    ]
    attributes = re.findall(r"<\w[^>]*?(?:id|class|data-\w+)=\"([^\"]*)", page(root))
    assert named + [value for value in attributes if ids & set(re.split(r"\W", value))] == []


def page(root):
    return (root / "index.html").read_text("utf-8")


def test_the_browser_restores_no_field_by_its_position(root):
    fields = re.findall(r"<(?:input|textarea|select)\b[^>]*>", page(root))
    assert len(fields) > 20
    assert [field for field in fields if 'autocomplete="off"' not in field] == []


def test_the_public_names_are_the_documented_ones(root):
    manual = (root / "docs/shell.md").read_text("utf-8")
    assert turnabout.__all__ == ["PuzzleError", "convert", "link", "solve", "text"]
    assert all(f"turnabout.{name}" in manual for name in turnabout.__all__)
