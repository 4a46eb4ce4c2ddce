import sys

SIDE = 10
lines = sys.stdin.read().strip().split("\n")
board = [0] * (SIDE * SIDE)
queue = [0] * 100
head, tail = 0, 1


def push(cell):
    global tail
    board[cell] = 2
    queue[tail] = cell
    tail += 1


if " " not in lines[0]:
    for i in range(1, int(lines[0]) + 1):
        x, y = lines[i].split()
        board[(int(x) - 1) * SIDE + int(y) - 1] = 1
    queue[0] = board.index(1)
    board[queue[0]] = 2
    print(queue[0] // SIDE + 1, queue[0] % SIDE + 1)
    while head < tail:
        cell = queue[head]
        head += 1
        x, y = divmod(cell, SIDE)
        out = ""
        if x < 9 and board[cell + SIDE] == 1:
            out += "R"
            push(cell + SIDE)
        if y < 9 and board[cell + 1] == 1:
            out += "T"
            push(cell + 1)
        if x > 0 and board[cell - SIDE] == 1:
            out += "L"
            push(cell - SIDE)
        if y > 0 and board[cell - 1] == 1:
            out += "B"
            push(cell - 1)
        print(out + ("." if head == tail else ","))
else:
    x, y = lines[0].split()
    queue[0] = (int(x) - 1) * SIDE + int(y) - 1
    board[queue[0]] = 2
    for line in lines[1:]:
        cell = queue[head]
        head += 1
        for letter, offset in ("R", SIDE), ("T", 1), ("L", -SIDE), ("B", -1):
            if letter in line:
                push(cell + offset)
    print(tail)
    for x in range(SIDE):
        for y in range(SIDE):
            if board[x * SIDE + y] > 0:
                print(x + 1, y + 1)
