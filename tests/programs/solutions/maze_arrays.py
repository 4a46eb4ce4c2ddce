from collections import deque

DIRS = "NESW"
DR = [-1, 0, 1, 0]
DC = [0, 1, 0, -1]
TURN = {"F": 0, "R": 1, "L": 3}


def bfs(signs, r0, c0, d0, goal_r, goal_c):
    visited = [[[False] * 4 for _ in range(11)] for _ in range(11)]
    parent = [[[None] * 4 for _ in range(11)] for _ in range(11)]
    queue = deque()
    r1, c1 = r0 + DR[d0], c0 + DC[d0]
    visited[r1][c1][d0] = True
    queue.append((r1, c1, d0))
    while queue:
        r, c, d = queue.popleft()
        if r == goal_r and c == goal_c:
            path = [(r, c)]
            while parent[r][c][d] is not None:
                r, c, d = parent[r][c][d]
                path.append((r, c))
            path.append((r0, c0))
            path.reverse()
            return path
        for turn in signs[r][c][d]:
            nd = (d + TURN[turn]) % 4
            nr, nc = r + DR[nd], c + DC[nd]
            if 1 <= nr <= 9 and 1 <= nc <= 9 and not visited[nr][nc][nd]:
                visited[nr][nc][nd] = True
                parent[nr][nc][nd] = (r, c, d)
                queue.append((nr, nc, nd))
    return None


def main():
    while True:
        name = input().strip()
        if name == "END":
            break
        r0, c0, heading, goal_r, goal_c = input().split()
        signs = [[[""] * 4 for _ in range(11)] for _ in range(11)]
        while True:
            parts = input().split()
            if parts[0] == "0":
                break
            r, c = int(parts[0]), int(parts[1])
            for sign in parts[2:-1]:
                signs[r][c][DIRS.index(sign[0])] += sign[1:]
        path = bfs(signs, int(r0), int(c0), DIRS.index(heading), int(goal_r), int(goal_c))
        print(name)
        if path is None:
            print("  No Solution Possible")
        else:
            for i in range(0, len(path), 10):
                print("  " + " ".join(f"({r},{c})" for r, c in path[i : i + 10]))


if __name__ == "__main__":
    main()
