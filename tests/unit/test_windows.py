"""What Windows does differently, tried on this platform and on a stand-in for Windows."""

import errno
import os
import runpy
import signal
import socket
import subprocess
import sys
from contextlib import suppress
from types import SimpleNamespace

import pytest

from turnabout.build import serve
from turnabout.cli import stress
from turnabout.core.errors import PuzzleError
from turnabout.core.jobs import finish

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX")


class WindowsSocket(socket.socket):
    """Binds by Microsoft's table in "Using SO_REUSEADDR and SO_EXCLUSIVEADDRUSE"."""

    taken = None

    def bind(self, address):
        reuses = self.getsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR)
        if address == self.taken and not reuses:
            raise OSError(errno.EADDRINUSE, "Only one usage of each socket address")
        super().bind(("127.0.0.1", 0))


@pytest.fixture
def start_serving(monkeypatch):
    """Binds the port, but neither builds nor serves."""
    monkeypatch.setattr(serve._Site, "refresh", lambda self: None)
    monkeypatch.setattr(serve.ThreadingHTTPServer, "serve_forever", lambda self: None)
    monkeypatch.setattr(socket, "getfqdn", str)
    return lambda port: serve.serve(port, open_browser=False)


def test_a_port_in_use_is_refused(start_serving):
    other = serve.ThreadingHTTPServer(("127.0.0.1", 0), None)
    with other, pytest.raises(PuzzleError, match="it is in use"):
        start_serving(other.server_port)


@pytest.mark.parametrize("host", ["127.0.0.1", ""])
def test_windows_refuses_a_port_in_use_and_takes_a_free_one(start_serving, monkeypatch, host):
    monkeypatch.setattr(sys, "platform", "win32")
    monkeypatch.setattr(socket, "socket", WindowsSocket)
    monkeypatch.setattr(WindowsSocket, "taken", (host, 8000))
    with pytest.raises(PuzzleError, match="port 8000: it is in use"):
        start_serving(8000)
    start_serving(8001)


@pytest.mark.parametrize(("platform", "reason"), [("win32", "it is in use"), ("linux", "Denied")])
def test_denied_access_means_in_use_only_on_windows(start_serving, monkeypatch, platform, reason):
    def deny(self, address):
        raise OSError(errno.EACCES, "Denied")

    monkeypatch.setattr(sys, "platform", platform)
    monkeypatch.setattr(socket.socket, "bind", deny)
    with pytest.raises(PuzzleError, match=reason):
        start_serving(80)


def test_a_port_in_time_wait_is_served_at_once(start_serving, capsys):
    with socket.create_server(("127.0.0.1", 0)) as earlier:
        port = earlier.getsockname()[1]
        with socket.create_connection(("127.0.0.1", port)) as client:
            earlier.accept()[0].close()  # The side that closes first is left in TIME_WAIT.
            client.recv(1)
    start_serving(port)
    assert capsys.readouterr().out == f"http://127.0.0.1:{port}/\n"


class Win32Error(Exception):
    """Like pywin32's, it is no OSError."""

    strerror = "Access is denied."


class PsutilError(Exception):
    pass


def pretend_windows(monkeypatch, can_assign=True, can_resume=True):
    """A process group plays the job, and SIGSTOP plays CREATE_SUSPENDED."""
    job, popen = 1 << 40, subprocess.Popen
    state = SimpleNamespace(process=None, suspended=False, members=[], handles=set(), limits=None)

    def start(command, creationflags=0, **options):
        state.process = popen(command, **options | {"start_new_session": True})
        if creationflags & 0x4:
            state.process.send_signal(signal.SIGSTOP)
            state.suspended = True
        return state.process

    def opened(handle):
        state.handles.add(handle)
        return handle

    def assign(handle, process):
        assert state.suspended, "a child could have been started outside the job"
        if not can_assign:
            raise Win32Error
        state.members.append(process)

    def resume(pid):
        if not can_resume:
            raise PsutilError("Access is denied.")
        os.kill(pid, signal.SIGCONT)
        state.suspended = False

    def terminate(handle, status):
        assert handle == job and job in state.handles
        for pid in state.members:
            with suppress(ProcessLookupError):
                os.killpg(pid, signal.SIGKILL)
            state.process.kill = already_ending

    def limit(handle, information, fields):
        assert state.suspended and handle == job
        state.limits = information, fields

    def already_ending():
        raise PermissionError(errno.EACCES, "Access is denied.")

    libraries = {
        "psutil": SimpleNamespace(
            Process=lambda pid: SimpleNamespace(resume=lambda: resume(pid)), Error=PsutilError
        ),
        "win32api": SimpleNamespace(
            OpenProcess=lambda rights, inherit, pid: opened(pid),
            CloseHandle=state.handles.remove,
            error=Win32Error,
        ),
        "win32con": SimpleNamespace(
            CREATE_SUSPENDED=0x4, PROCESS_TERMINATE=0x1, PROCESS_SET_QUOTA=0x100
        ),
        "win32job": SimpleNamespace(
            CreateJobObject=lambda security, name: opened(job),
            AssignProcessToJobObject=assign,
            QueryInformationJobObject=lambda handle, information: {"BasicLimitInformation": {}},
            SetInformationJobObject=limit,
            TerminateJobObject=terminate,
            JobObjectExtendedLimitInformation=9,
            JOB_OBJECT_LIMIT_JOB_MEMORY=0x200,
        ),
    }
    for name, library in libraries.items():
        monkeypatch.setitem(sys.modules, name, library)
    monkeypatch.setattr(subprocess, "Popen", start)
    monkeypatch.setattr(sys, "platform", "win32")
    # A fresh copy of the module, which imports what it would on Windows.
    module = SimpleNamespace(**runpy.run_path(stress.process_tree.__file__))
    monkeypatch.setattr(stress, "process_tree", module)
    return state


# It lives until the test hangs up, so a failing test leaves nothing behind.
GRANDCHILD = """
import socket, sys
line = socket.create_connection(("127.0.0.1", sys.argv[1]))
print(flush=True)
line.recv(1)
"""

PARENT = """
import pathlib, subprocess, sys
code, port, ready, ending = sys.argv[1:]
child = subprocess.Popen([sys.executable, "-S", "-c", code, port], stdout=subprocess.PIPE)
child.stdout.readline()
if ending == "hangs":
    pathlib.Path(ready).touch()
    child.wait()
"""


@pytest.mark.parametrize("stand_in", [False, pytest.param(True, marks=posix_only)])
@pytest.mark.parametrize(("ending", "fault"), [("exits", ""), ("hangs", "Time limit exceeded")])
def test_stress_leaves_no_grandchild_running(monkeypatch, tmp_path, stand_in, ending, fault):
    ready = tmp_path / "ready"
    # Time runs out only once there is a grandchild. The real clock is a guard against hanging.
    now = stress.time.monotonic
    clock = SimpleNamespace(monotonic=lambda: now() + 60 * ready.exists())
    monkeypatch.setattr(stress, "time", clock)
    windows = stand_in and pretend_windows(monkeypatch)
    with socket.create_server(("127.0.0.1", 0)) as listener:
        listener.settimeout(10)
        port = listener.getsockname()[1]
        command = [sys.executable, "-S", "-c", PARENT, GRANDCHILD, str(port), str(ready), ending]
        assert finish(stress.Program(command, 30).run("")).fault == fault
        with listener.accept()[0] as line, suppress(ConnectionResetError):
            line.settimeout(10)
            assert line.recv(1) == b""
    assert not (windows and windows.handles)


@posix_only
def test_windows_is_given_the_memory_limit_for_the_whole_job(monkeypatch):
    windows = pretend_windows(monkeypatch)
    # The stand-in suspends a program only once it has started, so this one must not exit by itself.
    program = stress.Program(["sleep", "30"], 0.01, megabytes=64)
    assert finish(program.run("")).fault == "Time limit exceeded"
    fields = {"BasicLimitInformation": {"LimitFlags": 0x200}, "JobMemoryLimit": 64 << 20}
    assert windows.limits == (9, fields)


@posix_only
@pytest.mark.parametrize("step", ["can_assign", "can_resume"])
def test_a_program_that_cannot_run_in_a_job_is_not_left_suspended(monkeypatch, step):
    windows = pretend_windows(monkeypatch, **{step: False})
    with pytest.raises(PuzzleError, match=r"Cannot run sleep: Access is denied\.$"):
        finish(stress.Program(["sleep", "30"], 30).run(""))
    assert (windows.process.returncode, windows.handles) == (-signal.SIGKILL, set())
