"""The kernel cache: one checked file for each kernel, signature and target.

A file holds a checksum, the digest of the sources that it was compiled from, and the code. One that
is damaged, out of date or open to other users' writes counts as missing, and is replaced.
"""

import hashlib
import os
import sys
import tempfile
import time
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from cascadexml.engine.jit.background import stop_if_exiting
from cascadexml.engine.jit.cache_folders import PREBUILT_FOLDER, read_if_trusted
from cascadexml.engine.jit.sources import IS_FROZEN

_DIGEST_LENGTH = 64  # of SHA-256, in hexadecimal
_LONGEST_WAIT = 300  # seconds; the process that holds a lock may have been suspended


class Entry(NamedTuple):
    """One file of the cache. `key` names everything but the sources that its code depends on."""

    label: str
    key: str
    sources: str

    @property
    def file_name(self) -> str:
        return f"{self.label.strip('_<>')}-{_digest(self.key.encode())[:20].decode()}.kernel"

    def read(self, folders: Iterable[Path]) -> bytes | None:
        """The code, from the first folder that has it whole and up to date."""
        for folder in folders:
            content = read_if_trusted(folder / self.file_name)
            checksum, body = content[:_DIGEST_LENGTH], content[_DIGEST_LENGTH:]
            # A frozen program was bundled with its kernels, but without the sources.
            is_bundled = IS_FROZEN and folder == PREBUILT_FOLDER
            is_current = is_bundled or body.startswith(self.sources.encode())
            if is_current and checksum == _digest(self.key.encode() + body):
                return body[_DIGEST_LENGTH:]
        return None

    def write(self, folder: Path, code: bytes) -> None:
        """Store the code in one step, for all users to read and no other to write."""
        body = self.sources.encode() + code
        descriptor, name = tempfile.mkstemp(".tmp", dir=folder)
        draft = Path(name)
        try:
            with os.fdopen(descriptor, "wb") as file:
                file.write(_digest(self.key.encode() + body) + body)
            draft.chmod(0o644)
            draft.replace(folder / self.file_name)
        finally:
            draft.unlink(missing_ok=True)

    @contextmanager
    def locked(self, folder: Path) -> Iterator[None]:
        """Wait for any other process that is compiling this entry. Without locks, do not wait.

        Each entry locks its own byte of one file. The system frees it if the process is killed.
        """
        with ExitStack() as stack:
            with suppress(OSError):
                descriptor = os.open(folder / "lock", os.O_RDWR | os.O_CREAT, 0o600)
                stack.callback(os.close, descriptor)
                deadline = time.monotonic() + _LONGEST_WAIT
                while not _try_lock(descriptor, self.key) and time.monotonic() < deadline:
                    stop_if_exiting()
                    time.sleep(0.02)
            yield


def claim(folder: Path, task: str) -> bool:
    """Whether no other process has taken on a task. It is then this one's, until it ends."""
    return _try_lock(os.open(folder / "tasks", os.O_RDWR | os.O_CREAT, 0o600), task)


def _try_lock(descriptor: int, name: str) -> bool:
    position = int(_digest(name.encode())[:7], 16)
    try:
        if sys.platform == "win32":
            import msvcrt

            os.lseek(descriptor, position, os.SEEK_SET)
            msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)
        else:
            import fcntl

            fcntl.lockf(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB, 1, position)
    except (BlockingIOError, PermissionError):
        return False
    return True


def _digest(content: bytes) -> bytes:
    return hashlib.sha256(content).hexdigest().encode()
