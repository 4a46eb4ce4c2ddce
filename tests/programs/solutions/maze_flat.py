import sys

MAX = 9
STATES = MAX * MAX * 4
allowed = [0] * STATES
dist = [-1] * STATES
prev = [-1] * STATES


def state(r, c, d):
    return (r * MAX + c) * 4 + d


def step(r, c, d):
    if d == 0:
        return r - 1, c
    if d == 1:
        return r, c - 1
    if d == 2:
        return r + 1, c
    return r, c + 1


def search(r, c, d, rows, cols):
    r, c = step(r, c, d)
    queue = [0] * 288
    queue[0] = state(r, c, d)
    dist[queue[0]] = 1
    head, tail = 0, 1
    while head < tail:
        now = queue[head]
        head += 1
        for t in range(3):
            if allowed[now] >> t & 1:
                nd = (now % 4 + t + 3) % 4
                nr, nc = step(now // 4 // MAX, now // 4 % MAX, nd)
                if nr < 0 or nc < 0 or nr > rows or nc > cols:
                    continue
                then = state(nr, nc, nd)
                if dist[then] < 0:
                    dist[then] = dist[now] + 1
                    prev[then] = now
                    queue[tail] = then
                    tail += 1


while (name := sys.stdin.readline().strip()) != "END":
    for r in range(MAX):
        for c in range(MAX):
            for d in range(4):
                allowed[state(r, c, d)] = 0
                dist[state(r, c, d)] = prev[state(r, c, d)] = -1
    first = sys.stdin.readline().split()
    sr, sc, gr, gc = (int(first[i]) - 1 for i in (0, 1, 3, 4))
    rows, cols = max(sr, gr), max(sc, gc)
    while len(line := sys.stdin.readline().split()) > 1:
        r, c = int(line[0]) - 1, int(line[1]) - 1
        rows, cols = max(rows, r), max(cols, c)
        for sign in line[2:-1]:
            for turn in sign[1:]:
                allowed[state(r, c, "NWSE".find(sign[0]))] |= 1 << "RFL".find(turn)
    search(sr, sc, "NWSE".find(first[2]), rows, cols)
    best = -1
    for d in range(4):
        end = state(gr, gc, d)
        if dist[end] > 0 and (best < 0 or dist[end] < dist[best]):
            best = end
    sys.stdout.write(name)
    if best < 0:
        sys.stdout.write("\n  No Solution Possible\n")
        continue
    route = [(sr, sc)] * (dist[best] + 1)
    while best >= 0:
        route[dist[best]] = divmod(best // 4, MAX)
        best = prev[best]
    for i, (r, c) in enumerate(route):
        sys.stdout.write("\n  " if i % 10 == 0 else " ")
        sys.stdout.write(f"({r + 1},{c + 1})")
    sys.stdout.write("\n")
