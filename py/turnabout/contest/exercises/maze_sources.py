"""UVa 816, as the lesson has it written."""

from turnabout.contest.exercises.sources import CPP_DEFINITION, PYTHON_DEFINITION, Function, Source
from turnabout.kinds.source_code import Language

_PYTHON = Source(
    PYTHON_DEFINITION,
    '''\
import sys
from collections import deque

HEADINGS = "NESW"  # h is 0, 1, 2 or 3
DR = [-1, 0, 1, 0]
DC = [0, 1, 0, -1]

# A state is three numbers, (r, c, h): a row, a column and a heading.
# These arrays are indexed [r][c][h].
signs = []  # the turns that are allowed, such as "FL", or ""
visited = []  # False at first
parent = []  # a state; None at first


@step


@search


@route


@main


def read_maze(words):
    """Resets the arrays. Returns the entrance (r, c, h) and the goal (r, c)."""
    global signs, visited, parent
    signs = [[[""] * 4 for c in range(11)] for r in range(11)]
    visited = [[[False] * 4 for c in range(11)] for r in range(11)]
    parent = [[[None] * 4 for c in range(11)] for r in range(11)]
    entrance = int(next(words)), int(next(words)), HEADINGS.index(next(words))
    goal = int(next(words)), int(next(words))
    for r in words:  # a line such as "2 2 NF WLR *"
        if r == "0":
            break
        c = next(words)
        for sign in words:
            if sign == "*":
                break
            signs[int(r)][int(c)][HEADINGS.index(sign[0])] = sign[1:]
    return entrance, goal


if __name__ == "__main__":
    main()
''',
    {
        "step": Function(
            '''\
def step(state, turn):
    """Returns the state after a turn ("F", "L" or "R") and one move."""
    r, c, h = state
''',
            """\
    # TODO: change h, and then r and c.
    return (r, c, h)
""",
            """\
    if turn == "R":
        h = (h + 1) % 4
    elif turn == "L":
        h = (h + 3) % 4
    return (r + DR[h], c + DC[h], h)
""",
        ),
        "search": Function(
            '''\
def search(entrance, goal):
    """Returns the first state that reaches goal, which is (r, c); or None."""
    first = step(entrance, "F")
    queue = deque()  # append(state) adds at the back, popleft() takes the front
    r, c, h = first  # takes a state apart, for visited[r][c][h]
''',
            """\
    # TODO: mark and queue first, and search. Leave its parent as None.
    return None
""",
            """\
    visited[r][c][h] = True
    queue.append(first)
    while queue:
        state = queue.popleft()
        r, c, h = state
        if (r, c) == goal:
            return state
        for turn in signs[r][c][h]:
            nr, nc, nh = step(state, turn)
            if not visited[nr][nc][nh]:
                visited[nr][nc][nh] = True
                parent[nr][nc][nh] = state
                queue.append((nr, nc, nh))
    return None
""",
        ),
        "route": Function(
            '''\
def route(entrance, last):
    """Returns each (r, c), from the entrance to the state last."""
    places = []
''',
            """\
    # TODO: follow the parents back from last, until you meet None.
    # places.append((r, c)) adds one; places.reverse() reverses them in place.
""",
            """\
    state = last
    while state is not None:
        r, c, h = state
        places.append((r, c))
        state = parent[r][c][h]
    places.append((entrance[0], entrance[1]))
    places.reverse()
""",
            "    return places\n",
        ),
        "main": Function(
            """\
def main():
    words = iter(sys.stdin.read().split())
    for name in words:
        if name == "END":
            break
        entrance, goal = read_maze(words)
""",
            """\
        # TODO: print the name, and then the route.
        # "({},{})".format(r, c) writes a place. UVa's Python has no f-strings.
""",
            """\
        print(name)
        last = search(entrance, goal)
        if last is None:
            print("  No Solution Possible")
            continue
        places = ["({},{})".format(r, c) for r, c in route(entrance, last)]
        for i in range(0, len(places), 10):
            print("  " + " ".join(places[i : i + 10]))
""",
        ),
    },
    """
def _test():
    import contextlib, sys
    function, *words = sys.stdin.read().split()
    words, out = iter(words), sys.stdout

    def complain(complaint, value):
        print("!" + complaint, value, file=out)
        sys.exit()

    def numbers(value, count, within=range(-99, 99), part_of=None):
        fits = isinstance(value, (tuple, list)) and len(value) == count
        if not (fits and all(isinstance(one, int) and one in within for one in value)):
            complain("result", repr(part_of or value)[:60])
        return tuple(value)

    def followed(entrance, state):
        first, places = tuple(step(entrance, "F")), []
        while len(places) < 500:
            r, c, h = state = numbers(state, 3, range(11))
            before, name = parent[r][c][h % 4], "({},{}){}".format(r, c, "NESW"[h % 4])
            if state == first and before is not None:
                complain("first", name)
            if state != first and before is None and state != entrance:
                complain("orphan", name)
            places += [(r, c)] * (state == first or before is not None)
            if before is None:
                return [entrance[:2]] + places[::-1]
            state = before
        complain("circle", name)

    with contextlib.redirect_stdout(sys.stderr):
        if function == "step":
            r, c, h, turn = words
            return print(*numbers(step((int(r), int(c), int(h)), turn), 3), file=out)
        for name in iter(words.__next__, "END"):
            entrance, goal = read_maze(words)
            last, lines = search(entrance, goal), ["No Solution Possible"]
            if last is not None:
                found = followed(entrance, last) if function == "search" else route(entrance, last)
                if not (isinstance(found, (tuple, list)) and found):
                    complain("result", repr(found)[:60])
                places = ["({},{})".format(*numbers(one, 2, part_of=found)) for one in found]
                lines = [" ".join(places[at : at + 10]) for at in range(0, len(places), 10)]
            print(name, *lines, sep="\\n  ", file=out)

_test()
""",
)

_CPP = Source(
    CPP_DEFINITION,
    """\
#include <algorithm>
#include <iostream>
#include <queue>
#include <string>
#include <vector>
using namespace std;

const string HEADINGS = "NESW";  // h is 0, 1, 2 or 3
const int DR[4] = {-1, 0, 1, 0};
const int DC[4] = {0, 1, 0, -1};

struct State { int r, c, h; };  // a row, a column and a heading
bool operator==(State a, State b) { return a.r == b.r && a.c == b.c && a.h == b.h; }
bool operator!=(State a, State b) { return !(a == b); }
const State NONE = {0, 0, 0};

// These arrays are indexed [r][c][h].
string signs[11][11][4];  // the turns that are allowed, such as "FL", or ""
bool visited[11][11][4];  // false at first
State parent[11][11][4];  // NONE at first

@step

@search

@route

// Resets the arrays, and reads what follows a maze's name.
void readMaze(State &entrance, int &goalR, int &goalC) {
    for (int r = 0; r < 11; r++)
        for (int c = 0; c < 11; c++)
            for (int h = 0; h < 4; h++) {
                signs[r][c][h] = "";
                visited[r][c][h] = false;
                parent[r][c][h] = NONE;
            }
    string word;
    cin >> entrance.r >> entrance.c >> word >> goalR >> goalC;
    entrance.h = HEADINGS.find(word[0]);
    int r, c;
    while (cin >> r && r != 0 && cin >> c)
        while (cin >> word && word != "*")
            signs[r][c][HEADINGS.find(word[0])] = word.substr(1);
}

@main
""",
    {
        "step": Function(
            """\
// Returns the state after a turn ('F', 'L' or 'R') and one move.
State step(State state, char turn) {
    int r = state.r, c = state.c, h = state.h;
""",
            """\
    // TODO: change h, and then r and c.
    return {r, c, h};
""",
            """\
    if (turn == 'R') h = (h + 1) % 4;
    if (turn == 'L') h = (h + 3) % 4;
    return {r + DR[h], c + DC[h], h};
""",
            "}\n",
        ),
        "search": Function(
            """\
// Returns the first state that reaches the goal, or NONE.
State search(State entrance, int goalR, int goalC) {
    State first = step(entrance, 'F');
    // q.push(s) adds at the back. s = q.front() reads the front,
    // and q.pop() then removes it. Index by a state as in visited[s.r][s.c][s.h].
    queue<State> q;
""",
            """\
    // TODO: mark and queue first, and search. Leave its parent as NONE.
""",
            """\
    visited[first.r][first.c][first.h] = true;
    q.push(first);
    while (!q.empty()) {
        State s = q.front();
        q.pop();
        if (s.r == goalR && s.c == goalC) return s;
        for (char turn : signs[s.r][s.c][s.h]) {
            State n = step(s, turn);
            if (!visited[n.r][n.c][n.h]) {
                visited[n.r][n.c][n.h] = true;
                parent[n.r][n.c][n.h] = s;
                q.push(n);
            }
        }
    }
""",
            "    return NONE;\n}\n",
        ),
        "route": Function(
            """\
// Returns each state, from the entrance to last.
vector<State> route(State entrance, State last) {
    vector<State> states;
""",
            """\
    // TODO: follow the parents back from last, until you meet NONE.
    // states.push_back(s) adds one; reverse(states.begin(), states.end()) reverses.
""",
            """\
    for (State s = last; s != NONE; s = parent[s.r][s.c][s.h])
        states.push_back(s);
    states.push_back(entrance);
    reverse(states.begin(), states.end());
""",
            "    return states;\n}\n",
        ),
        "main": Function(
            """\
int main() {
    string name;
    while (cin >> name && name != "END") {
        State entrance;
        int goalR, goalC;
        readMaze(entrance, goalR, goalC);
""",
            """\
        // TODO: print the name, and then the route.
""",
            """\
        cout << name;
        State last = search(entrance, goalR, goalC);
        if (last == NONE) {
            cout << "\\n  No Solution Possible\\n";
            continue;
        }
        vector<State> states = route(entrance, last);
        for (size_t i = 0; i < states.size(); i++) {
            cout << (i % 10 == 0 ? "\\n  " : " ");
            cout << "(" << states[i].r << "," << states[i].c << ")";
        }
        cout << "\\n";
""",
            "    }\n    return 0;\n}\n",
        ),
    },
    """
#include <cstdlib>
#include <iostream>
#include <string>
#include <vector>
namespace lesson_test {
std::ostream *out;

void complain(const char *complaint, State s) {
    *out << "!" << complaint << " (" << s.r << "," << s.c << ")" << "NESW"[s.h & 3] << std::endl;
    std::exit(0);
}

std::vector<State> followed(State entrance, State s) {
    State first = ::step(entrance, 'F');
    std::vector<State> states(1, entrance);
    while (states.size() < 500) {
        if (s.r < 1 || s.r > 10 || s.c < 0 || s.c > 10 || s.h < 0 || s.h > 3) complain("result", s);
        State before = ::parent[s.r][s.c][s.h];
        bool isFirst = s.r == first.r && s.c == first.c && s.h == first.h;
        bool isEntrance = s.r == entrance.r && s.c == entrance.c && s.h == entrance.h;
        if (isFirst && before.r) complain("first", s);
        if (!isFirst && !before.r && !isEntrance) complain("orphan", s);
        if (isFirst || before.r) states.insert(states.begin() + 1, s);
        if (!before.r) return states;
        s = before;
    }
    complain("circle", s);
    return states;
}

int run() {
    out = new std::ostream(std::cout.rdbuf(std::cerr.rdbuf()));
    std::string function, name;
    State s;
    std::cin >> function;
    if (function == "step") {
        std::cin >> s.r >> s.c >> s.h >> name;
        s = ::step(s, name[0]);
        *out << s.r << " " << s.c << " " << s.h << std::endl;
    }
    while (function != "step" && std::cin >> name && name != "END") {
        int goalR, goalC;
        ::readMaze(s, goalR, goalC);
        State last = ::search(s, goalR, goalC);
        std::vector<State> states;
        if (last.r) states = function == "search" ? followed(s, last) : ::route(s, last);
        if (last.r && states.empty()) *out << "!result {}" << std::endl, std::exit(0);
        *out << name << (last.r ? "" : "\\n  No Solution Possible");
        for (size_t i = 0; i < states.size(); i++)
            *out << (i % 10 ? " (" : "\\n  (") << states[i].r << "," << states[i].c << ")";
        *out << std::endl;
    }
    std::exit(0);
}

int ranBeforeMain = run();
}
""",
)

SOURCES = {Language.PYTHON: _PYTHON, Language.CPP: _CPP}
