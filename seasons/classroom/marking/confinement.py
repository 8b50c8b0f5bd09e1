"""Shutting a process in: it may use its scratch folder, read Python's libraries, and no more.

On Linux, Landlock decides which files can be opened, and a seccomp filter lists the system calls
that can be made at all. None that makes a socket, starts a program or signals one is among them.
Neither needs any privilege, and neither can be undone.
"""

from __future__ import annotations

import ctypes
import errno
import json
import os
import platform
import signal
import struct
import sys
import sysconfig
from collections.abc import Iterable, Iterator
from pathlib import Path

from seasons.classroom.marking.orders import WITHHELD
from seasons.engine import SeasonsError

_PACKAGE = Path(__file__).resolve().parents[2]
_CHECKS = [_PACKAGE / "classroom" / name for name in WITHHELD]
_SYSTEM = "/lib /lib64 /usr/lib /usr/lib64 /etc/ld.so.cache /etc/mime.types /dev/urandom"

_NEW_RULESET, _ADD_RULE, _RESTRICT_SELF = 444, 445, 446
_WRITE_FILE, _READ_FILE, _READ_DIR = 2, 4, 8
_RIGHTS_IN_VERSION = {1: 13, 2: 14}
_PR_SET_PDEATHSIG, _PR_GET_SECCOMP, _PR_SET_SECCOMP, _PR_SET_NO_NEW_PRIVS = 1, 21, 22, 38

_MACHINES = {"x86_64": 0xC000003E, "aarch64": 0xC00000B7}
# Each call has its number on those two machines, or "-" where it does not exist.
_CALLS = """
    read 0 63, write 1 64, close 3 57, lseek 8 62, pread 17 67, pwrite 18 68, readv 19 65,
    writev 20 66, dup 32 23, dup2 33 -, dup3 292 24, pipe2 293 59, fsync 74 82, ftruncate 77 46,
    stat 4 -, fstat 5 80, lstat 6 -, fstatat 262 79, statx 332 291, access 21 -, faccessat 269 48,
    readlink 89 -, readlinkat 267 78, getdents 217 61, getcwd 79 17, chdir 80 49, mkdir 83 -,
    mkdirat 258 34, rmdir 84 -, unlink 87 -, unlinkat 263 35, rename 82 -, renameat 264 38,
    mmap 9 222, mprotect 10 226, munmap 11 215, brk 12 214, mremap 25 216,
    sigaction 13 134, sigprocmask 14 135, sigreturn 15 139, sigaltstack 131 132,
    restart_syscall 219 128, alarm 37 -, setitimer 38 103, exit 60 93, exit_group 231 94,
    futex 202 98, set_robust_list 273 99, rseq 334 293, sched_yield 24 124,
    sched_getaffinity 204 123, getpid 39 172, gettid 186 178, getuid 102 174, getgid 104 176,
    geteuid 107 175, getegid 108 177, uname 63 160, getrandom 318 278, getrusage 98 165,
    time 201 -, times 100 153, gettimeofday 96 169, clock_gettime 228 113, clock_getres 229 114,
    nanosleep 35 101, clock_nanosleep 230 115, poll 7 -, ppoll 271 73, select 23 -,
    pselect 270 72, epoll_ctl 233 21, epoll_wait 232 -, epoll_pwait 281 22,
    sendto 44 206, recvfrom 45 207,
    open 2 -, openat 257 56, fcntl 72 25, clone 56 220, tgkill 234 131, tkill 200 130,
    ioctl 16 29, clone3 435 435, listxattr 194 11, chmod 90 -, fchmodat 268 53, utimensat 280 88
"""
_LOAD, _AND, _IF_EQUAL, _RETURN = 0x20, 0x54, 0x15, 0x06
"""A step of the filter is one of these, the steps to skip if so and if not, and a value."""
_NUMBER, _MACHINE, _ARGUMENTS = 0, 4, 16
_ALLOW, _FAIL, _KILL = 0x7FFF0000, 0x00050000, 0x80000000
_WHOLE, _CLONE_THREAD, _F_SETFL, _F_DUPFD_CLOEXEC = 0xFFFFFFFF, 0x10000, 4, 1030


def refusal(why: str) -> SeasonsError:
    return SeasonsError(
        f"the students' code cannot be confined on this computer ({why}). Use the site's marking "
        "page, mark/, which confines it in your browser. Or give --unconfined, to run it with "
        "your own permissions"
    )


def refuse_if_unable() -> None:
    if sys.platform == "darwin":
        return
    if sys.platform != "linux" or platform.machine() not in _MACHINES or sys.maxsize < 2**32:
        raise refusal("that needs macOS, or 64-bit Linux")
    try:
        _linux("syscall", _NEW_RULESET, None, 0, 1)
        _linux("prctl", _PR_GET_SECCOMP, 0, 0, 0, 0)
    except OSError:
        raise refusal("this Linux has no Landlock, which came with version 5.13") from None


def libraries() -> list[str]:
    """Those folders of `sys.path` that hold the standard library, or installed packages."""
    standard = [Path(sysconfig.get_path("stdlib")).resolve(), Path(sys.base_prefix, "DLLs")]
    folders = [Path(each).resolve() for each in sys.path if each]
    return [
        str(folder)
        for folder in folders
        if any(map(folder.is_relative_to, standard))
        or folder.name == "lib-dynload"
        or any(folder.glob("*.dist-info"))
    ]


def confine(scratch: Path, libraries: Iterable[str]) -> None:
    """Call it before any thread is started."""
    paths = [*map(Path, [*libraries, *_SYSTEM.split()]), _PACKAGE, Path(sys.base_prefix, "lib")]
    readable = [path.resolve() for path in paths if path.exists()]
    if sys.platform == "darwin":
        _confine_on_macos(scratch.resolve(), readable)
        return
    _linux("prctl", _PR_SET_PDEATHSIG, signal.SIGKILL, 0, 0, 0)
    _linux("prctl", _PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0)
    _limit_files(scratch, readable)
    _limit_calls()


def _limit_files(scratch: Path, readable: Iterable[Path]) -> None:
    version = _linux("syscall", _NEW_RULESET, None, 0, 1)
    every_right = 2 ** _RIGHTS_IN_VERSION.get(version, 15) - 1
    ruleset = _linux("syscall", _NEW_RULESET, struct.pack("Q", every_right), 8, 0)
    rights = [(scratch, every_right), (Path(os.devnull), _READ_FILE | _WRITE_FILE)]
    rights += [right for folder in readable for right in _without_checks(folder)]
    for path, allowed in rights:
        opened = os.open(path, os.O_PATH)  # type: ignore[attr-defined, unused-ignore]
        _linux("syscall", _ADD_RULE, ruleset, 1, struct.pack("=Qi", allowed, opened), 0)
        os.close(opened)
    _linux("syscall", _RESTRICT_SELF, ruleset, 0)
    os.close(ruleset)


def _without_checks(path: Path) -> Iterator[tuple[Path, int]]:
    """Landlock has no exceptions, so a folder that holds the checks is allowed piece by piece."""
    if path in _CHECKS or path.is_symlink():
        return
    if any(check.is_relative_to(path) for check in _CHECKS):
        yield path, _READ_DIR
        for inner in path.iterdir():
            yield from _without_checks(inner)
    else:
        yield path, _READ_FILE | _READ_DIR if path.is_dir() else _READ_FILE


def _limit_calls() -> None:
    # Landlock before version 3 lets a file that is not opened for writing be emptied.
    writing = os.O_TRUNC | os.O_WRONLY | os.O_RDWR
    openings = [(os.O_TRUNC, 0), (writing, writing ^ os.O_RDWR), (writing, writing ^ os.O_WRONLY)]
    # Such a call is allowed if the argument with this index, under this mask, has this value.
    conditions = {
        "open": [(1, *each) for each in openings],
        "openat": [(2, *each) for each in openings],
        "fcntl": [(1, _WHOLE, command) for command in (*range(_F_SETFL + 1), _F_DUPFD_CLOEXEC)],
        "clone": [(0, _CLONE_THREAD, _CLONE_THREAD)],
        "tgkill": [(0, _WHOLE, os.getpid())],
        "tkill": [(0, _WHOLE, os.getpid())],
    }
    # With these errors, their callers do without them.
    failures = {"ioctl": errno.ENOTTY, "clone3": errno.ENOSYS, "listxattr": errno.ENOTSUP}
    # Landlock does not guard these, and copying a file needs them, so they pretend to succeed.
    failures |= dict.fromkeys(("chmod", "fchmodat", "utimensat"), 0)
    machine = platform.machine()
    program = [
        (_LOAD, 0, 0, _MACHINE),
        (_IF_EQUAL, 1, 0, _MACHINES[machine]),
        (_RETURN, 0, 0, _KILL),
        (_LOAD, 0, 0, _NUMBER),
    ]
    for name, *numbers in map(str.split, _CALLS.split(",")):
        if (number := numbers[list(_MACHINES).index(machine)]) == "-":
            continue
        if name in conditions:
            body = [step for condition in conditions[name] for step in _allowed_if(*condition)]
            body.append((_RETURN, 0, 0, _FAIL | errno.EPERM))
        else:
            body = [(_RETURN, 0, 0, _FAIL | failures[name] if name in failures else _ALLOW)]
        program += [(_IF_EQUAL, 0, len(body), int(number)), *body]
    program.append((_RETURN, 0, 0, _FAIL | errno.EPERM))
    code = ctypes.create_string_buffer(b"".join(struct.pack("HBBI", *step) for step in program))
    _linux(
        "prctl", _PR_SET_SECCOMP, 2, struct.pack("HP", len(program), ctypes.addressof(code)), 0, 0
    )


def _allowed_if(index: int, mask: int, value: int) -> list[tuple[int, int, int, int]]:
    return [
        (_LOAD, 0, 0, _ARGUMENTS + 8 * index),
        (_AND, 0, 0, mask),
        (_IF_EQUAL, 0, 1, value),
        (_RETURN, 0, 0, _ALLOW),
    ]


def _linux(function: str, *arguments: int | bytes | None) -> int:
    call = getattr(ctypes.CDLL(None, use_errno=True), function)
    result: int = call(*(ctypes.c_long(a) if isinstance(a, int) else a for a in arguments))
    if result < 0:
        raise OSError(ctypes.get_errno(), os.strerror(ctypes.get_errno()))
    return result


def _confine_on_macos(scratch: Path, readable: Iterable[Path]) -> None:
    """As `sandbox-exec` does. A later rule outweighs an earlier."""

    def within(*paths: Path | str) -> str:
        return " ".join(f"(subpath {json.dumps(str(each), ensure_ascii=False)})" for each in paths)

    profile = f"""(version 1) (deny default)
        (allow sysctl-read (sysctl-name-prefix "hw.") (sysctl-name-prefix "kern.os"))
        (allow sysctl-read (sysctl-name "kern.hostname" "kern.version"))
        (allow file-read-metadata) (allow signal (target self))
        (allow file-read* file-map-executable {within(*readable, "/System/Library")})
        (deny file-read* {within(*_CHECKS)})
        (allow file-read* file-write* {within(scratch)} (literal "/dev/null"))"""
    error = ctypes.c_char_p()
    if ctypes.CDLL(None).sandbox_init(profile.encode(), ctypes.c_uint64(0), ctypes.byref(error)):
        raise OSError(error.value)
