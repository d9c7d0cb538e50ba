"""A seccomp filter for a sandbox. It stops a process from changing another, or keeping data that no limit counts.

Several agents use a sandbox, one after another, and a template outlasts the processes that are forked from it. Neither
would be safe if an agent could write to another process's memory, or change its limits or priority.
"""

from __future__ import annotations

import ctypes
import errno
import os
import struct

from holecard.sandbox.child.fork_server import processes

_MACHINES = {"x86_64": 0, "aarch64": 1}
# Each pair is the value on those two machines, from the kernel's headers.
_AUDIT_ARCH = (0xC000003E, 0xC00000B7)
_REFUSED = {
    "ptrace": (101, 117),
    "process_vm_writev": (311, 271),
    "pidfd_getfd": (438, 438),
    "ioprio_set": (251, 30),
    "userfaultfd": (323, 282),
    "io_uring_setup": (425, 425),
    "unshare": (272, 97),
    "setns": (308, 268),
    "shmget": (29, 194),
    "msgget": (68, 186),
    "semget": (64, 190),
    "add_key": (248, 217),
    "request_key": (249, 218),
    "keyctl": (250, 219),
    "memfd_create": (319, 279),
    "memfd_secret": (447, 447),
    # A filter cannot read its flags. The C library then uses clone.
    "clone3": (435, 435),
}
_ONLY_ON_ITSELF = {
    "prlimit64": (302, 261),
    "sched_setparam": (142, 118),
    "sched_setscheduler": (144, 119),
    "sched_setaffinity": (203, 122),
    "sched_setattr": (314, 274),
}
_SETPRIORITY, _CLONE, _KCMP = (141, 140), (56, 220), (312, 272)
_NEW_NAMESPACES = 0x7E020000
_X32_CALLS = 0x40000000
_KCMP_MEMORY, _KCMP_FILES, _KCMP_FOLDERS, _KCMP_SIGNALS = 1, 2, 3, 4

# Classic BPF. An instruction is an operation, how many to skip if true, how many if false, and a value.
_LOAD, _IF_EQUAL, _IF_ANY_BIT, _RETURN = 0x20, 0x15, 0x45, 0x06
_NUMBER, _ARCH, _ARGUMENTS = 0, 4, (16, 24)
_ALLOW = (_RETURN, 0, 0, 0x7FFF0000)
_NOT_THERE, _NOT_PERMITTED = ((_RETURN, 0, 0, 0x50000 | number) for number in (errno.ENOSYS, errno.EPERM))
_MODE_FILTER = 2


def install() -> bool:
    """For this process and all that it starts. False if this machine has no such filter."""
    machine = _machine()
    if machine is None:
        return False
    program = [(_LOAD, 0, 0, _ARCH), (_IF_EQUAL, 1, 0, _AUDIT_ARCH[machine]), _NOT_THERE]
    program += [(_LOAD, 0, 0, _NUMBER), (_IF_ANY_BIT, 0, 1, _X32_CALLS), _NOT_THERE]
    for numbers in _REFUSED.values():
        program += [(_IF_EQUAL, 0, 1, numbers[machine]), _NOT_THERE]
    # Each of these is refused if one of its first arguments has one of these bits. A process's id of 0 means "itself".
    rules = [(numbers, [0xFFFFFFFF]) for numbers in _ONLY_ON_ITSELF.values()]
    for numbers, masks in (*rules, (_SETPRIORITY, [0xFFFFFFFF] * 2), (_CLONE, [_NEW_NAMESPACES])):
        program.append((_IF_EQUAL, 0, 3 * len(masks) + 1, numbers[machine]))
        for argument, mask in zip(_ARGUMENTS, masks, strict=False):
            program += [(_LOAD, 0, 0, argument), (_IF_ANY_BIT, 0, 1, mask), _NOT_PERMITTED]
        program.append(_ALLOW)
    program.append(_ALLOW)
    code = ctypes.create_string_buffer(b"".join(struct.pack("HBBI", *instruction) for instruction in program))
    header = ctypes.create_string_buffer(struct.pack("HP", len(program), ctypes.addressof(code)))
    return processes.prctl(processes.SET_SECCOMP, _MODE_FILTER, ctypes.addressof(header))


def are_separate(one: int, other: int) -> bool:
    """Whether the kernel says that two processes share no memory, open files, folders or signal handlers."""
    machine = _machine()
    return machine is not None and all(
        processes.LIBC.syscall(*map(ctypes.c_long, (_KCMP[machine], one, other, part, 0, 0))) > 0
        for part in (_KCMP_MEMORY, _KCMP_FILES, _KCMP_FOLDERS, _KCMP_SIGNALS)
    )


def _machine() -> int | None:
    # A 32-bit Python on a 64-bit kernel has other numbers.
    return _MACHINES.get(os.uname().machine) if struct.calcsize("P") == 8 else None
