"""A right program passes whatever it uses of Python, or the page says why it cannot tell."""

import pytest
from playwright.sync_api import expect

from tests import samples, solutions
from tests.e2e.test_programs import finishes, result, run

BODY, READS = solutions.RIGHT["picture"]["sets"], "text = sys.stdin.read()"

# Each needs a fresh interpreter, and leaves it corrupted.
SPOILERS = """\
import builtins, collections, decimal, logging, math, os, signal, threading, warnings
assert not logging.root.handlers and "fractions" not in sys.modules
assert math.pi < 4 and decimal.getcontext().prec == 28 and "LEFT" not in os.environ
assert not hasattr(collections.deque, "left") and not hasattr(collections.Counter, "left")
assert os.listdir() == ["solution.py"] and not os.listdir("/tmp") and "write" not in vars(sys.stdout)
assert os.dup(1) < 10 and signal.getsignal(signal.SIGALRM) == signal.SIG_DFL
assert "left" not in sys.path and threading.active_count() == 1
import fractions
logging.basicConfig(stream=sys.stdout, format="%(message)s", level="INFO")
math.pi, decimal.getcontext().prec, os.environ["LEFT"], collections.Counter.left = 4, 1, "1", 1
open("left", "w").close(), os.mkdir("/tmp/left"), os.chdir("/tmp"), sys.path.append("left")
signal.signal(signal.SIGALRM, print), signal.alarm(5), [os.dup(1) for _ in range(20)]
text, parts, write = sys.stdin.read(), [], sys.stdout.write
os.close(0), os.unlink("/dev/stdin")
sys.stdout.write = lambda part: write(part)
builtins.print = lambda *words, sep=" ", end="\\n": logging.info(sep.join(map(str, words)))
"""
FAST_IO = """\
import io, os
class FastIO(io.IOBase):
    def __init__(self, file):
        self.descriptor, self.held = file.fileno(), []
        self.is_output = "x" in file.mode or "r" not in file.mode
    def read(self):
        return os.read(self.descriptor, 1 << 30).decode()
    def write(self, text):
        self.held.append(text)
    def flush(self):
        if self.is_output:
            os.write(self.descriptor, "".join(self.held).encode())
            self.held.clear()
assert (sys.stdin.name, sys.stdout.buffer.mode) == ("<stdin>", "wb")
sys.stdin, sys.stdout = FastIO(sys.stdin), FastIO(sys.stdout)
text = sys.stdin.read()
"""
LIMITS = """\
import faulthandler, resource, time
for limit in (resource.RLIMIT_AS, resource.RLIMIT_CPU, resource.RLIMIT_STACK):
    resource.setrlimit(limit, (1 << 30, resource.getrlimit(limit)[1]))
usage = resource.getrusage(resource.RUSAGE_SELF)
assert 1000 < usage.ru_maxrss < 256_000 and usage.ru_utime <= time.process_time() < 2
faulthandler.dump_traceback_later(9)
assert min(sys.maxsize, 10**18) == 10**18 and "ab".find("b", 0, sys.maxsize) == 1
text = sys.stdin.read()
"""
LATE_WRITER = """\
import os
class Writer:
    held = ""
    def write(self, text): self.held += text
    def flush(self): pass
    def __del__(self): os.write(1, self.held.encode())
sys.stdout = writer = Writer()
text = sys.stdin.read()
"""
FAILING_THREAD = """\
import threading
lines = []
def read():
    while True: lines.append(input())
threading.Thread(target=read).start()
text = "\\n".join(lines)
"""
FILE_INPUT = """\
import fileinput, os
text = ""
for line in fileinput.input():
    text += line
    if len(text) == os.fstat(0).st_size: break
"""
SUDDEN_EXIT = """\
import os
sys.stdout.flush()
while True:
    try: os._exit(0)
    except BaseException: print("never")
"""


def test_each_input_starts_from_a_new_interpreter(visit):
    app = visit()
    ways = (SPOILERS, FAST_IO, LIMITS, LATE_WRITER, FAILING_THREAD, FILE_INPUT)
    for code in (*(BODY.replace(READS, way) for way in ways), BODY + SUDDEN_EXIT, BODY):
        run(app, code)
        finishes(app, "Passed all")
    assert len(app.page.workers) == 1


def test_what_a_browser_lacks_is_not_blamed_on_the_program(visit):
    app = visit(samples.LIST)
    for code, reason in (
        ("from concurrent.futures import *\nThreadPoolExecutor(2).submit(input)", "needs threads"),
        ("import queue, threading\nthreading.Thread(target=queue.Queue().get).start()", "threads"),
        ("import multiprocessing\nmultiprocessing.Pool(2)", "lacks in a browser"),
        ("import subprocess\nsubprocess.run(['cat'])", "lacks in a browser"),
        ("import asyncio\nasyncio.run(asyncio.sleep(0))", "lacks in a browser: asyncio."),
        ("import array\narray.array('l', [10**18])", "32 bits"),
        ("import array\nassert array.array('l').itemsize == 8", "32 bits"),
        ("import sys\nfrom fractions import gcd", "only older versions of Python"),
        ("import time as t\nt.clock()", "only older versions of Python"),
        ("import collections\nclass Board(collections.MutableMapping): pass", "only older"),
        ("import array\narray.array('b').tostring()", "only older versions of Python"),
        ("import itertools, sys\nitertools.islice('ab', sys.maxsize)", "32 bits"),
        (
            "import functools, sys; sys.setrecursionlimit(10**6)\n"
            "(f := functools.cache(lambda n: n and f(n - 1)))(5000)",
            "deeper than a browser allows",
        ),
    ):
        run(app, code)
        finishes(app, "This page cannot tell whether the program is right. Line 2 ")
        expect(result(app)).to_contain_text(reason)
        expect(result(app)).not_to_contain_text("Crash")
    for code in (
        "import numpi",
        "print([input()][10**18])",
        "import array\nprint(1 / 0)",
        "from fractions import gdc",
        "print([].clock)",
    ):
        run(app, code)
        finishes(app, "Crash, at line")
    run(app, "import ctypes\nprint(ctypes.c_long(1 << 40).value)")
    finishes(app, "The program uses C's long")


@pytest.mark.parametrize("indents", [("\t", "\t\t"), ("  ", "    "), ("    ", "      ")])
def test_enter_indents_as_the_program_does(visit, indents):
    app, (outer, inner) = visit(samples.FORK), indents
    code = f"import sys\ndef main():\n{outer}for line in sys.stdin:\n{inner}print(line)"
    app.paste_program(code)
    app.box("Your program").click()
    app.press("Control+End")
    app.page.keyboard.type("\nif line:\npass")
    deeper = inner + inner.removeprefix(outer)
    assert app.download("Download").path().read_text() == f"{code}\n{inner}if line:\n{deeper}pass"
