"""Timus 1008, as the lesson has it written."""

from turnabout.contest.exercises.sources import CPP_DEFINITION, PYTHON_DEFINITION, Function, Source
from turnabout.kinds.source_code import Language

_PYTHON = Source(
    PYTHON_DEFINITION,
    """\
import sys
from collections import deque

LETTERS = "RTLB"  # the directions 0, 1, 2 and 3
DX = [1, 0, -1, 0]
DY = [0, 1, 0, -1]


@encode


@decode


@main


if __name__ == "__main__":
    main()
""",
    {
        "encode": Function(
            '''\
def encode(cells):
    """Given each (x, y), returns a string for each, such as ["RT", "", ""]."""
    black = [[False] * 12 for x in range(12)]  # indexed [x][y], from 1 to 10
    for x, y in cells:
        black[x][y] = True
    visited = [[False] * 12 for x in range(12)]
    queue = deque()  # append((x, y)) adds at the back, popleft() takes the front
    lines = []
''',
            """\
    # TODO: mark and queue cells[0], and search.
""",
            """\
    x, y = cells[0]
    visited[x][y] = True
    queue.append((x, y))
    while queue:
        x, y = queue.popleft()
        line = ""
        for d in range(4):
            nx, ny = x + DX[d], y + DY[d]
            if black[nx][ny] and not visited[nx][ny]:
                visited[nx][ny] = True
                queue.append((nx, ny))
                line += LETTERS[d]
        lines.append(line)
""",
            "    return lines\n",
        ),
        "decode": Function(
            '''\
def decode(start, lines):
    """The reverse: given the first (x, y) and the strings, returns each (x, y)."""
    cells = [start]
''',
            """\
    # TODO: add the cells that the lines name, and sort them.
    # LETTERS.index(letter) is a letter's direction; cells.sort() sorts in place.
""",
            """\
    for i in range(len(lines)):
        x, y = cells[i]
        for letter in lines[i]:
            d = LETTERS.index(letter)
            cells.append((x + DX[d], y + DY[d]))
    cells.sort()
""",
            "    return cells\n",
        ),
        "main": Function(
            """\
def main():
    first, *rest = sys.stdin.read().strip().splitlines()
""",
            """\
    if len(first.split()) == 1:  # a list starts with one number
        cells = sorted(tuple(map(int, line.split())) for line in rest)
        # TODO: print the description.
    else:
        start = tuple(map(int, first.split()))
        lines = [line.strip().rstrip(",.") for line in rest]
        # TODO: print the list.
""",
            """\
    if len(first.split()) == 1:  # a list starts with one number
        cells = sorted(tuple(map(int, line.split())) for line in rest)
        print(cells[0][0], cells[0][1])
        print(",\\n".join(encode(cells)) + ".")
    else:
        start = tuple(map(int, first.split()))
        lines = [line.strip().rstrip(",.") for line in rest]
        cells = decode(start, lines)
        print(len(cells))
        for x, y in cells:
            print(x, y)
""",
        ),
    },
    """
def _test():
    import contextlib, sys
    function, first, *rest = sys.stdin.read().splitlines()
    with contextlib.redirect_stdout(sys.stderr):
        if function == "encode":
            cells = [tuple(map(int, line.split())) for line in rest]
            first, found = "{} {}".format(*cells[0]), encode(cells)
        else:
            found = decode(tuple(map(int, first.split())), [line[:-1] for line in rest])

    def fits(one):
        if function == "encode":
            return isinstance(one, str) and set(one) <= set("RTLB")
        return isinstance(one, (tuple, list)) and len(one) == 2

    if not (isinstance(found, (tuple, list)) and found and all(map(fits, found))):
        print("!result", repr(found)[:60])
    elif function == "encode":
        print(first, ",\\n".join(found) + ".", sep="\\n")
    else:
        print(len(found), *("{} {}".format(*cell) for cell in found), sep="\\n")

_test()
""",
)

_CPP = Source(
    CPP_DEFINITION,
    """\
#include <algorithm>
#include <iostream>
#include <queue>
#include <sstream>
#include <string>
#include <vector>
using namespace std;

const string LETTERS = "RTLB";  // the directions 0, 1, 2 and 3
const int DX[4] = {1, 0, -1, 0};
const int DY[4] = {0, 1, 0, -1};

struct Cell { int x, y; };

// So that sort() puts cells in order of x, and then of y.
bool operator<(Cell a, Cell b) { return a.x != b.x ? a.x < b.x : a.y < b.y; }

@encode

@decode

@main
""",
    {
        "encode": Function(
            """\
// Returns a string for each cell, such as {"RT", "", ""}.
vector<string> encode(vector<Cell> cells) {
    bool black[12][12] = {}, visited[12][12] = {};  // indexed [x][y], from 1 to 10
    for (Cell cell : cells) black[cell.x][cell.y] = true;
    // q.push({x, y}) adds at the back. Cell cell = q.front() reads the front,
    // and q.pop() then removes it.
    queue<Cell> q;
    vector<string> lines;
""",
            """\
    // TODO: mark and queue cells[0], and search.
""",
            """\
    visited[cells[0].x][cells[0].y] = true;
    q.push(cells[0]);
    while (!q.empty()) {
        Cell cell = q.front();
        q.pop();
        string line;
        for (int d = 0; d < 4; d++) {
            int x = cell.x + DX[d], y = cell.y + DY[d];
            if (black[x][y] && !visited[x][y]) {
                visited[x][y] = true;
                q.push({x, y});
                line += LETTERS[d];
            }
        }
        lines.push_back(line);
    }
""",
            "    return lines;\n}\n",
        ),
        "decode": Function(
            """\
// The reverse: given the first cell and the strings, returns every cell.
vector<Cell> decode(Cell start, vector<string> lines) {
    vector<Cell> cells = {start};
""",
            """\
    // TODO: add the cells that the lines name, and sort them.
    // LETTERS.find(letter) is a letter's direction. cells.push_back({x, y}) adds
    // a cell, and sort(cells.begin(), cells.end()) sorts them.
""",
            """\
    for (size_t i = 0; i < lines.size(); i++)
        for (char letter : lines[i]) {
            int d = LETTERS.find(letter);
            cells.push_back({cells[i].x + DX[d], cells[i].y + DY[d]});
        }
    sort(cells.begin(), cells.end());
""",
            "    return cells;\n}\n",
        ),
        "main": Function(
            """\
int main() {
    string line;
    getline(cin, line);
    istringstream numbers(line);
    int first, second;
    numbers >> first;
""",
            """\
    if (!(numbers >> second)) {  // a list starts with one number
        vector<Cell> cells(first);
        for (Cell &cell : cells) cin >> cell.x >> cell.y;
        sort(cells.begin(), cells.end());
        // TODO: print the description.
    } else {
        Cell start = {first, second};
        vector<string> lines;
        while (cin >> line) lines.push_back(line.substr(0, line.size() - 1));
        // TODO: print the list.
    }
""",
            """\
    if (!(numbers >> second)) {  // a list starts with one number
        vector<Cell> cells(first);
        for (Cell &cell : cells) cin >> cell.x >> cell.y;
        sort(cells.begin(), cells.end());
        cout << cells[0].x << " " << cells[0].y << "\\n";
        vector<string> lines = encode(cells);
        for (size_t i = 0; i < lines.size(); i++)
            cout << lines[i] << (i + 1 < lines.size() ? ",\\n" : ".\\n");
    } else {
        Cell start = {first, second};
        vector<string> lines;
        while (cin >> line) lines.push_back(line.substr(0, line.size() - 1));
        vector<Cell> cells = decode(start, lines);
        cout << cells.size() << "\\n";
        for (Cell cell : cells) cout << cell.x << " " << cell.y << "\\n";
    }
""",
            "    return 0;\n}\n",
        ),
    },
    """
#include <cstdlib>
#include <iostream>
#include <string>
#include <vector>
namespace lesson_test {
int run() {
    std::ostream out(std::cout.rdbuf(std::cerr.rdbuf()));
    std::string function, line;
    std::vector<std::string> lines;
    std::vector<Cell> cells;
    Cell cell;
    std::cin >> function;
    if (function == "encode") {
        for (std::cin >> line; std::cin >> cell.x >> cell.y;) cells.push_back(cell);
        lines = ::encode(cells);
        if (lines.empty()) out << "!result {}";
        else out << cells[0].x << " " << cells[0].y << "\\n";
        for (size_t i = 0; i < lines.size(); i++) out << lines[i] << (i + 1 < lines.size() ? ",\\n" : ".\\n");
    } else {
        for (std::cin >> cell.x >> cell.y; std::cin >> line;) lines.push_back(line.substr(0, line.size() - 1));
        cells = ::decode(cell, lines);
        out << cells.size() << "\\n";
        for (Cell one : cells) out << one.x << " " << one.y << "\\n";
    }
    out.flush();
    std::exit(0);
}

int ranBeforeMain = run();
}
""",
)

SOURCES = {Language.PYTHON: _PYTHON, Language.CPP: _CPP}
