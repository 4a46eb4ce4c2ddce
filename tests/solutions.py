"""Model-written student solutions: right ones, and wrong ones made from them by small edits."""

from pathlib import Path

FOLDER = Path(__file__).parent / "programs" / "solutions"
STYLES = {"maze": ("arrays", "dicts", "flat"), "picture": ("grid", "sets", "cells")}
KIND = {style: kind for kind, styles in STYLES.items() for style in styles}

RIGHT = {
    kind: {style: (FOLDER / f"{kind}_{style}.py").read_text(encoding="utf-8") for style in styles}
    for kind, styles in STYLES.items()
}


def edited(style, edits):
    """The right program in this style, with each old text replaced by its new one."""
    source = RIGHT[KIND[style]][style]
    for old, new in edits.items():
        assert source.count(old) == 1, f"{style}: {old!r} occurs {source.count(old)} times"
        source = source.replace(old, new)
    return source


def mistaken(mistake, style, how, edits):
    return KIND[style], mistake, f"{style}: {how}", edited(style, edits)


def unlisted(style, how, edits):
    return KIND[style], f"{style}: {how}", edited(style, edits)


def tripped(style, how, text, edits):
    """With a small input that it fails."""
    return *unlisted(style, how, edits), text


# The formatter would give every argument a line of its own and double the length.
# fmt: off
MISTAKEN = [
    mistaken("heading-forgotten", "arrays", "visited has two dimensions", {
        "[[[False] * 4 for _ in range(11)] for": "[[False] * 11 for",
        "visited[r1][c1][d0]": "visited[r1][c1]",
        "not visited[nr][nc][nd]": "not visited[nr][nc]",
        "visited[nr][nc][nd] = True": "visited[nr][nc] = True",
    }),
    mistaken("heading-forgotten", "dicts", "seen holds cells, the entrance among them", {
        "{(first, heading)}": "{start, first}",
        "(cell, way) not in seen": "cell not in seen",
        "seen.add((cell, way))": "seen.add(cell)",
    }),
    mistaken("sides-swapped", "arrays", "left adds one", {'"R": 1, "L": 3': '"L": 1, "R": 3'}),
    mistaken("sides-swapped", "dicts", "the table of left turns runs clockwise", {
        '{"N": "W", "W": "S", "S": "E", "E": "N"}': '{"N": "E", "E": "S", "S": "W", "W": "N"}',
    }),
    mistaken("axes-swapped", "arrays", "signs stored by column, then row", {
        "signs[r][c][DIRS": "signs[c][r][DIRS",
    }),
    mistaken("axes-swapped", "dicts", "steps written as (x, y)", {
        '(-1, 0), "S": (1, 0), "E": (0, 1), "W": (0, -1)': '(0, -1), "S": (0, 1), "E": (1, 0), "W": (-1, 0)',
    }),
    mistaken("depth-first", "arrays", "pop for popleft", {"queue.popleft()": "queue.pop()"}),
    mistaken("depth-first", "dicts", "pop() for pop(0)", {"todo.pop(0)": "todo.pop()"}),
    mistaken("solved-at-start", "arrays", "a special case before the search", {
        "    queue = deque()\n":
            "    if r0 == goal_r and c0 == goal_c:\n"
            "        return [(r0, c0)]\n"
            "    queue = deque()\n",
    }),
    mistaken("solved-at-start", "dicts", "the goal tested before the first move", {
        "    first = ahead(": "    if start == goal:\n        return [start]\n    first = ahead(",
    }),
    mistaken("entrance-sign", "arrays", "the first moves come from the sign", {
        "    r1, c1 = r0 + DR[d0], c0 + DC[d0]\n"
        "    visited[r1][c1][d0] = True\n"
        "    queue.append((r1, c1, d0))\n":
            "    for turn in signs[r0][c0][d0]:\n"
            "        d1 = (d0 + TURN[turn]) % 4\n"
            "        r1, c1 = r0 + DR[d1], c0 + DC[d1]\n"
            "        visited[r1][c1][d1] = True\n"
            "        queue.append((r1, c1, d1))\n",
    }),
    mistaken("entrance-sign", "dicts", "the search starts on the entrance", {
        "    first = ahead(start, heading)\n    if first == goal:\n        return [start, first]\n": "",
        "[([start, first], heading)]": "[([start], heading)]",
        "{(first, heading)}": "{(start, heading)}",
    }),
    mistaken("entrance-closed", "arrays", "the entrance visited in all four headings", {
        "    queue = deque()\n": "    visited[r0][c0] = [True] * 4\n    queue = deque()\n",
    }),
    mistaken("entrance-closed", "dicts", "the entrance never queued, but still a goal", {
        "if (cell, way) not in seen": "if cell != start and (cell, way) not in seen",
    }),
    mistaken("entrance-closed", "dicts", "the entrance's own state marked", {
        "{(first, heading)}": "{(start, heading), (first, heading)}",
    }),
    mistaken("old-signs", "arrays", "the array made once, so signs pile up", {
        '        signs = [[[""] * 4 for _ in range(11)] for _ in range(11)]\n': "",
        "def main():\n": 'def main():\n    signs = [[[""] * 4 for _ in range(11)] for _ in range(11)]\n',
    }),
    mistaken("old-signs", "dicts", "never cleared, but a new sign replaces an old one", {
        "    rules.clear()\n": "",
        "rules.setdefault((place, word[0]), set()).update(word[1:])": "rules[place, word[0]] = set(word[1:])",
    }),
    mistaken("missing-sign-open", "arrays", "no sign means straight on", {
        "in signs[r][c][d]:": 'in signs[r][c][d] or "F":',
    }),
    mistaken("missing-sign-open", "dicts", "no sign means any turn", {
        "facing), set())": 'facing), set("LFR"))',
        # Open lanes would otherwise lead away for ever.
        "if (cell, way) not in seen": "if min(cell) >= 1 and max(cell) <= 9 and (cell, way) not in seen",
    }),
    mistaken("neighbour-order", "grid", "clockwise from the top", {
        '"RTLB"': '"TRBL"',
        "DX = [1, 0, -1, 0]": "DX = [0, 1, 0, -1]",
        "DY = [0, 1, 0, -1]": "DY = [1, 0, -1, 0]",
    }),
    mistaken("neighbour-order", "sets", "right, left, top, bottom", {
        '"T": (0, 1), "L": (-1, 0)': '"L": (-1, 0), "T": (0, 1)',
    }),
    mistaken("start-cell", "grid", "the highest of the leftmost", {"y < sy": "y > sy"}),
    mistaken("start-cell", "sets", "the leftmost of the lowest", {
        "min(left)": "min(left, key=lambda cell: (cell[1], cell[0]))",
    }),
    mistaken("axes-swapped", "grid", "steps written as (row, column)", {
        "DX = [1, 0, -1, 0]": "DX = [0, 1, 0, -1]",
        "DY = [0, 1, 0, -1]": "DY = [1, 0, -1, 0]",
    }),
    mistaken("axes-swapped", "sets", "cells read as y, x", {
        "int(words[0]), int(words[1])": "int(words[1]), int(words[0])",
        "numbers[::2], numbers[1::2]": "numbers[1::2], numbers[::2]",
    }),
    mistaken("y-downwards", "grid", "top is y - 1", {"DY = [0, 1, 0, -1]": "DY = [0, -1, 0, 1]"}),
    mistaken("y-downwards", "sets", "top is y - 1, and the lowest cell has the greatest y", {
        '"T": (0, 1)': '"T": (0, -1)',
        '"B": (0, -1)': '"B": (0, 1)',
        "min(left)": "min(left, key=lambda cell: (cell[0], -cell[1]))",
    }),
    mistaken("depth-first", "grid", "pop for popleft, in both directions", {
        "queue.popleft()": "queue.pop()",
        "waiting.popleft()": "waiting.pop()",
    }),
    mistaken("depth-first", "sets", "new cells jump the queue when describing", {
        "order.extend(fresh)": "order[len(lines) + 1 : len(lines) + 1] = fresh",
    }),
    mistaken("marked-late", "grid", "a cell queued twice is skipped the second time", {
        "    visited[sx][sy] = True\n": "    lines = []\n",
        "                visited[nx][ny] = True\n": "",
        '        line = ""\n':
            "        if visited[x][y]:\n"
            "            continue\n"
            "        visited[x][y] = True\n"
            '        line = ""\n',
        '        print(line + ("," if queue else "."))\n':
            "        lines.append(line)\n"
            '    print(",\\n".join(lines) + ".")\n',
    }),
    mistaken("marked-late", "sets", "a cell queued twice gets two lines", {
        "    left.remove(start)\n": "",
        "        left.difference_update(fresh)\n": "",
        "    for cell in order:\n": "    for cell in order:\n        left.discard(cell)\n",
    }),
]

UNLISTED = [
    unlisted("arrays", "U-turns allowed at any sign", {
        '"L": 3}': '"L": 3, "U": 2}',
        "+= sign[1:]": '+= sign[1:] + "U"',
    }),
    unlisted("arrays", "only the first turn of a sign read", {"+= sign[1:]": "+= sign[1:2]"}),
    unlisted("arrays", "the route printed backwards", {"            path.reverse()\n": ""}),
    unlisted("arrays", "the entrance left out", {"            path.append((r0, c0))\n": ""}),
    unlisted("dicts", "the goal left as text, so never a solution", {
        "goal = int(next(words)), int(next(words))": "goal = next(words), next(words)",
    }),
    unlisted("dicts", "the goal left out", {"return [*route, cell]": "return route"}),
    unlisted("dicts", "north and south swapped", {'(-1, 0), "S": (1, 0)': '(1, 0), "S": (-1, 0)'}),
    unlisted("dicts", "east and west swapped", {'(0, 1), "W": (0, -1)': '(0, -1), "W": (0, 1)'}),
    unlisted("dicts", "no route of over 30 moves", {
        "if letter not in allowed": "if letter not in allowed or len(route) > 30",
    }),
    unlisted("flat", "only the last turn of a sign kept", {"|= 1 <<": "= 1 <<"}),
    unlisted("flat", "signs ignored", {"if allowed[now] >> t & 1": "if True"}),
    unlisted("grid", "the list not sorted", {"    cells.sort()\n": ""}),
    unlisted("grid", "the last line ends with a comma", {'("," if queue else ".")': '","'}),
    unlisted("grid", "the start cell not marked", {"    visited[sx][sy] = True\n": ""}),
    unlisted("sets", "the count one short", {"print(len(found))": "print(len(found) - 1)"}),
    unlisted("sets", "empty lines dropped", {".join(lines)": ".join(filter(None, lines))"}),
]

# Faults that most inputs do not show. The first five were seen in public programs.
RARE = [
    tripped("sets", "every picture read as a list", "1 1\n.\n", {'if "." in text': "if False"}),
    tripped("arrays", "a name that starts with END ends the input", "ENDLESS\n1 1 E 1 2\n0\nEND\n", {
        'name == "END"': 'name.startswith("END")',
    }),
    tripped("arrays", "the way back stops at the entrance",
            "Ring\n1 2 E 1 1\n1 3 ER *\n2 3 SR *\n2 2 WR *\n1 2 NL *\n0\nEND\n", {
        "is not None:\n": "is not None and parent[r][c][d][:2] != (r0, c0):\n",
    }),
    tripped("arrays", "the first state not marked",
            "Loop\n1 1 E 3 1\n1 2 ER *\n2 2 SRF *\n2 1 WR *\n1 1 NR *\n3 2 SL *\n3 3 ER *\n"
            "4 3 SR *\n4 2 WF *\n4 1 WR *\n0\nEND\n", {
        "    visited[r1][c1][d0] = True\n": "",
    }),
    tripped("dicts", "a missing sign raises an error", "Gap\n1 1 E 1 3\n1 2 NL *\n0\nEND\n", {
        "rules.get((route[-1], facing), set())": "rules[route[-1], facing]",
    }),
    tripped("arrays", "the entrance's own state marked",
            "Lap\n1 2 E 1 2\n1 3 ER *\n2 3 SR *\n2 2 WF *\n2 1 WR *\n1 1 NR *\n0\nEND\n", {
        "    queue = deque()\n": "    visited[r0][c0][d0] = True\n    queue = deque()\n",
    }),
    tripped("flat", "the board ends at the last row with a sign", "Beyond\n1 1 E 2 2\n1 2 ER *\n0\nEND\n", {
        "max(sr, gr), max": "0, max",
    }),
    tripped("flat", "the board ends at the last column with a sign", "Beyond\n1 1 S 2 2\n2 1 SL *\n0\nEND\n", {
        ", max(sc, gc)": ", 0",
    }),
    tripped("dicts", "a maze with no sign lines raises an error", "Home\n1 1 E 1 1\n0\nEND\n", {
        "    answer = [f": "    last_signed = max(rules)\n    answer = [f",
    }),
]
# fmt: on


def with_mistake(kind, mistake):
    return next(source for *key, _label, source in MISTAKEN if key == [kind, mistake])
