"""Opening a video file or a network stream as a PyAV container."""

import errno
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, suppress
from itertools import islice
from pathlib import Path
from typing import IO, Any

from cascadexml.errors import ImageError
from cascadexml.extras import import_extra
from cascadexml.video.sources import is_stream, source_name

STREAM_TIMEOUT = 10.0  # seconds


class Input:
    """An open `container`, with its `file` if that is an ordinary one, and not a pipe or stream."""

    def __init__(self, source: str | Path) -> None:
        self._av = import_extra("av", "Video")
        self.name = source_name(source)
        self.file: Path | None = None
        self._packets_read: list[Any] = []
        with ExitStack() as self._resources:
            opened = (
                self._open_stream(str(source)) if is_stream(source) else self._open_file(source)
            )
            self.container = self._resources.enter_context(opened)
            self.close = self._resources.pop_all().close

    def packets(self) -> Iterator[Any]:
        yield from self._packets_read
        with suppress(IndexError):  # PyAV raises it at the end if a track began in mid-stream
            yield from self.container.demux()

    def error(self, event: str, error: Any) -> ImageError:
        """Our error for one of PyAV's, which must stay hidden, since it quotes a URL's password."""
        causes = {
            self._av.ExitError: f"no data came for {STREAM_TIMEOUT:g} seconds",
            self._av.InvalidDataError: "it is damaged, or not a video",
        }
        known = (cause for kind, cause in causes.items() if isinstance(error, kind))
        return ImageError(f"{self.name} {event}: {next(known, error.strerror)}")

    def _open_file(self, name: str | Path) -> Any:
        path = Path(name).absolute()
        if not path.exists() or path.is_dir():
            raise ImageError(f"{name}: no such file")
        self.file = path if path.is_file() else None
        return self._open(f"file:{name}", {})  # or FFmpeg would take "12:30.mp4" for a URL

    def _open_stream(self, url: str) -> Any:
        scheme, colon, rest = url.partition(":")
        address, options = scheme.lower() + colon + rest, _stream_options(scheme.lower())
        container = self._open(address, options, timeout=STREAM_TIMEOUT)
        if "mp4" not in container.format.name or not any(each.frames for each in container.streams):
            return container
        # Most MP4 files have their index at the end, and not every server can go back from there.
        try:
            self._packets_read += islice(container.demux(), 1)
        except self._av.FFmpegError:
            container.close()
            return self._open(self._download(address, options), {})
        return container

    def _download(self, address: str, options: dict[str, str]) -> IO[bytes]:
        copy = self._resources.enter_context(tempfile.TemporaryFile())  # noqa: SIM115
        with self._open(address, options, timeout=STREAM_TIMEOUT, format="data") as raw:
            try:
                copy.writelines(map(bytes, raw.demux()))
            except self._av.FFmpegError as error:
                raise self.error("broke off", error) from None
        copy.seek(0)
        return copy

    def _open(self, source: str | IO[bytes], options: dict[str, str], **arguments: Any) -> Any:
        # Before release 19, PyAV had to be told to accept a title that is not UTF-8.
        if int(self._av.__version__.partition(".")[0]) < 19:
            arguments["metadata_errors"] = "ignore"
        try:
            return self._av.open(source, "r", container_options=options, **arguments)
        except self._av.FFmpegError as error:
            failure = self.error("cannot be opened", error)
            if error.errno == errno.EIO and "tls_verify" in options:
                advice = "if the server signs its own certificate, name that in SSL_CERT_FILE"
                failure = ImageError(f"{failure}; {advice}")
            raise failure from None


def _stream_options(scheme: str) -> dict[str, str]:
    """By default FFmpeg checks no certificate, and takes RTSP over UDP, which loses packets."""
    options = {"rtsp_flags": "prefer_tcp"} if scheme.startswith("rtsp") else {}
    if scheme in ("https", "rtsps", "rtmps", "rtmpts", "tls"):
        import ssl  # slow to import, and seldom needed

        options["tls_verify"] = "1"
        if certificates := ssl.get_default_verify_paths().cafile:
            options["ca_file"] = certificates
    return options
