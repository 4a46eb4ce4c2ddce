"""Starts a program so that it can be ended together with everything that it starts."""

import ctypes
import os
import signal
import subprocess
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from functools import partial
from typing import IO

_CREATE_SUSPENDED = 0x4
_PROCESS_RIGHTS = 0x1 | 0x100 | 0x800  # TERMINATE, SET_QUOTA, SUSPEND_RESUME
_EXTENDED_LIMITS, _LIMIT_JOB_MEMORY = 9, 0x200
# macOS takes a limit, but does not apply it to mapped memory, which is what malloc uses.
CAN_CAP_MEMORY = sys.platform in ("linux", "win32")


class _JobLimits(ctypes.Structure):
    """Windows' JOBOBJECT_EXTENDED_LIMIT_INFORMATION."""

    _fields_ = (
        ("times", ctypes.c_int64 * 2),
        ("flags", ctypes.c_uint32),
        ("working_set", ctypes.c_size_t * 2),
        ("processes", ctypes.c_uint32),
        ("affinity", ctypes.c_size_t),
        ("classes", ctypes.c_uint32 * 2),
        ("transfers", ctypes.c_uint64 * 6),
        ("process_memory", ctypes.c_size_t),
        ("job_memory", ctypes.c_size_t),
        ("peaks", ctypes.c_size_t * 2),
    )


@contextmanager
def running(
    command: list[str],
    stdin: IO[bytes],
    stdout: IO[bytes],
    stderr: IO[bytes],
    megabytes: int | None = None,
) -> Iterator["subprocess.Popen[bytes]"]:
    """On leaving, the whole tree is ended, even if the program itself has already exited."""
    memory = (megabytes or 0) << 20
    with ExitStack() as cleanup:
        process = subprocess.Popen(
            command,
            stdin=stdin,
            stdout=stdout,
            stderr=stderr,
            start_new_session=True,
            preexec_fn=partial(_cap_memory, memory) if memory and sys.platform == "linux" else None,
            # Suspended, or it could start a child before it is in the job.
            creationflags=_CREATE_SUSPENDED if sys.platform == "win32" else 0,
        )
        cleanup.callback(_kill, process)
        _resume_in_job(process.pid, memory, cleanup)
        yield process


def _cap_memory(size: int) -> None:
    """Its data, and not its address space, of which Java and Go reserve gigabytes."""
    if sys.platform == "linux":
        import resource

        most = resource.getrlimit(resource.RLIMIT_DATA)[1]
        size = size if most == resource.RLIM_INFINITY else min(size, most)
        resource.setrlimit(resource.RLIMIT_DATA, (size, size))


def _kill(process: "subprocess.Popen[bytes]") -> None:
    # Windows denies access to a process that is already ending.
    with suppress(ProcessLookupError, PermissionError):
        if sys.platform == "win32":
            process.kill()  # In case it never got into the job.
        else:
            os.killpg(process.pid, signal.SIGKILL)
    process.wait()


def _resume_in_job(pid: int, memory: int, cleanup: ExitStack) -> None:
    """On Windows, a Job Object keeps hold of descendants whose parents are gone."""
    if sys.platform == "win32":
        kernel, native = ctypes.WinDLL("kernel32", use_last_error=True), ctypes.WinDLL("ntdll")
        kernel.CreateJobObjectW.restype = kernel.OpenProcess.restype = ctypes.c_void_p

        def checked(result: int | None) -> int:
            if not result:
                raise ctypes.WinError(ctypes.get_last_error())
            return result

        job = ctypes.c_void_p(checked(kernel.CreateJobObjectW(None, None)))
        cleanup.callback(kernel.CloseHandle, job)
        cleanup.callback(kernel.TerminateJobObject, job, 1)
        if memory:
            limits = _JobLimits(flags=_LIMIT_JOB_MEMORY, job_memory=memory)
            given = ctypes.byref(limits), ctypes.sizeof(limits)
            checked(kernel.SetInformationJobObject(job, _EXTENDED_LIMITS, *given))
        process = ctypes.c_void_p(checked(kernel.OpenProcess(_PROCESS_RIGHTS, False, pid)))
        cleanup.callback(kernel.CloseHandle, process)
        checked(kernel.AssignProcessToJobObject(job, process))
        # Undocumented, but ResumeThread needs the thread's handle, which Popen has closed.
        if status := native.NtResumeProcess(process):
            raise ctypes.WinError(native.RtlNtStatusToDosError(status))
