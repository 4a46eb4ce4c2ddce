from collections import deque

LETTERS = "RTLB"
DX = [1, 0, -1, 0]
DY = [0, 1, 0, -1]


def encode(n):
    black = [[False] * 12 for _ in range(12)]
    visited = [[False] * 12 for _ in range(12)]
    sx, sy = 11, 11
    for _ in range(n):
        x, y = map(int, input().split())
        black[x][y] = True
        if x < sx or (x == sx and y < sy):
            sx, sy = x, y
    print(sx, sy)
    queue = deque([(sx, sy)])
    visited[sx][sy] = True
    while queue:
        x, y = queue.popleft()
        line = ""
        for k in range(4):
            nx, ny = x + DX[k], y + DY[k]
            if black[nx][ny] and not visited[nx][ny]:
                visited[nx][ny] = True
                queue.append((nx, ny))
                line += LETTERS[k]
        print(line + ("," if queue else "."))


def decode(sx, sy):
    cells = []
    waiting = deque([(sx, sy)])
    while waiting:
        x, y = waiting.popleft()
        cells.append((x, y))
        for letter in input().strip()[:-1]:
            k = LETTERS.index(letter)
            waiting.append((x + DX[k], y + DY[k]))
    cells.sort()
    print(len(cells))
    for x, y in cells:
        print(x, y)


def main():
    first = list(map(int, input().split()))
    if len(first) == 1:
        encode(first[0])
    else:
        decode(first[0], first[1])


if __name__ == "__main__":
    main()
