import ast

import turnabout

# Each part may import the parts before it; the two puzzles may not import each other.
LEVELS = {
    "core": 0,
    "maze": 1,
    "picture": 1,
    "studio": 2,
    "api": 3,
    "web": 3,
    "site": 3,
    "shell": 4,
    "__init__": 5,
    "__main__": 5,
}


def imports(root):
    package = root / "py/turnabout"
    for path in package.rglob("*.py"):
        part = path.relative_to(package).parts[0].removesuffix(".py")
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(node, ast.ImportFrom):
                yield part, node.module.split(".")
            elif isinstance(node, ast.Import):
                yield from ((part, alias.name.split(".")) for alias in node.names)


def test_imports_point_one_way(root):
    edges = {(part, module[1]) for part, module in imports(root) if module[0] == "turnabout"}
    assert [(a, b) for a, b in edges if a != b and (LEVELS[b] >= LEVELS[a] or b == "web")] == []


def test_only_web_touches_the_browser(root):
    assert {
        part for part, module in imports(root) if module[0] in ("js", "pyodide", "pyscript")
    } == {"web"}


def test_the_public_names_are_the_documented_ones(root):
    manual = (root / "docs/shell.md").read_text("utf-8")
    assert turnabout.__all__ == ["PuzzleError", "convert", "link", "solve", "text"]
    assert all(f"turnabout.{name}" in manual for name in turnabout.__all__)
