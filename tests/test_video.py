import os
import threading
from pathlib import Path

import av
import cv2
import numpy as np
import pytest
from photos import portrait
from video_files import RATE, frame_times, make_video, serving, sound_of

from cascadexml import ImageError, OutputError, ParameterError
from cascadexml.video import VideoReader, VideoWriter, opening, source_name

UNEVEN = [0, 1, 2, 9, 10, 25, 26, 39]


@pytest.fixture(autouse=True)
def in_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("no_proxy", "*")


def read(source):
    with VideoReader(source) as reader:
        return list(reader)


def copy(source, destination, frames=None):
    with (
        VideoReader(source) as reader,
        VideoWriter(destination, reader.frame_rate, reader.size, copy_of=reader) as writer,
    ):
        for frame in list(reader)[:frames]:
            writer.write(frame)


@pytest.mark.parametrize(
    ("name", "options", "count"),
    [
        ("plain.mp4", {"sound": "aac"}, 40),
        ("phone.mov", {"rotation": -90}, 40),
        ("trimmed.mp4", {"times": range(-15, 25)}, 25),
        ("dropped-frames.avi", {"codec": "mjpeg", "times": UNEVEN}, 8),
        ("screen.mkv", {"times": UNEVEN}, 8),
        ("long-sound.mkv", {"sound": "pcm_s16le", "sound_seconds": 4}, 40),
        ("no-length.mkv", {"sound": "pcm_s16le", "live": "1"}, 40),
        ("raw.h264", {}, 40),
        ("camcorder.m2ts", {}, 40),
        ("a.wmv", {"codec": "wmv2", "sound": "mp2"}, 40),
        ("multipart.mjpg", {"codec": "mjpeg"}, 40),
    ],
)
def test_a_healthy_file_gives_cv2s_frames_and_no_error(name, options, count):
    frames, capture = read(make_video(name, **options)), cv2.VideoCapture(name)
    assert len(frames) == count
    for frame in frames:  # the two builds of FFmpeg may round colours differently
        assert np.abs(frame.astype(int) - capture.read()[1]).mean() < 2


@pytest.mark.parametrize("share", [0.6, 0.85])
@pytest.mark.parametrize(
    ("name", "options"),
    [
        ("a.mp4", {"movflags": "faststart"}),
        ("a.mkv", {}),
        ("a.flv", {"codec": "flv"}),
        ("a.avi", {"codec": "mjpeg"}),
        ("a.ts", {}),
        ("a.wmv", {"codec": "wmv2", "sound": "mp2"}),
    ],
)
def test_a_cut_file_gives_its_frames_and_then_an_error(name, options, share):
    whole = read(make_video(name, **options))
    os.truncate(name, int(share * Path(name).stat().st_size))
    frames = []
    with pytest.raises(ImageError, match=f"{name} is cut short"), VideoReader(name) as reader:
        frames.extend(reader)
    assert 10 < len(frames) < 40
    assert np.array_equal(frames[:10], whole[:10])


def test_a_title_in_an_old_encoding_does_no_harm():
    content = make_video("a.avi", "mjpeg").read_bytes()
    assert b"Lavf" in content  # the name of the program that wrote it
    Path("a.avi").write_bytes(content.replace(b"Lavf", "café".encode("latin-1")))
    assert len(read("a.avi")) == 40


def packet_spans(path):
    with av.open(path) as container:
        return [(packet.pos, packet.size) for packet in container.demux(video=0)]


def test_a_cut_between_two_frames_is_noticed():
    make_video("a.mp4", movflags="faststart")
    os.truncate("a.mp4", packet_spans("a.mp4")[39][0])
    with pytest.raises(ImageError, match="39 of its 40 frames"):
        read("a.mp4")


def test_a_cut_in_the_last_frame_is_noticed():
    make_video("a.mkv")
    os.truncate("a.mkv", packet_spans("a.mkv")[39][0])
    with pytest.raises(ImageError, match="ends after 39 frames"):
        read("a.mkv")


def test_reading_goes_on_past_damage_which_is_then_reported():
    content = bytearray(make_video("a.mp4").read_bytes())
    start, size = packet_spans("a.mp4")[15]
    content[start : start + size] = bytes(size)
    Path("a.mp4").write_bytes(content)
    frames = []
    with pytest.raises(ImageError, match="is damaged"), VideoReader("a.mp4") as reader:
        frames.extend(reader)
    assert len(frames) >= 35


def test_joined_recordings_are_healthy_and_keep_their_first_size():
    with VideoWriter("larger.ts", RATE, (200, 180)) as writer:
        for _ in range(10):
            writer.write(portrait())
    Path("both.ts").write_bytes(make_video("a.ts").read_bytes() + Path("larger.ts").read_bytes())
    copy("both.ts", "copy.mp4")
    assert frame_times("copy.mp4") == pytest.approx(np.arange(50) / RATE)


@pytest.mark.parametrize("sound", ["aac", "pcm_s16le"])
def test_a_copy_keeps_the_frames_times_and_the_sound(sound):
    copy(make_video("a.mov", times=UNEVEN, sound=sound), "copy.mp4")
    assert frame_times("copy.mp4") == pytest.approx(np.divide(UNEVEN, RATE))
    tone = np.sin(np.arange(96_000) / 20) / 2
    assert np.abs(sound_of("copy.mp4")[:96_000] - tone).mean() < 0.02


@pytest.mark.parametrize("sound", ["mp3", "ac3"])
def test_sound_that_is_timed_in_whole_packets_is_copied(sound):
    copy(make_video("a.avi", "mpeg4", sound=sound), "copy.mp4")
    assert len(sound_of("copy.mp4")) == pytest.approx(96_000, abs=4096)


def test_a_partial_copy_has_only_its_share_of_the_sound():
    copy(make_video("a.mp4", sound="aac"), "copy.mp4", frames=10)
    assert len(sound_of("copy.mp4")) == pytest.approx(24_000, abs=2048)


def test_a_copy_cannot_replace_its_original_or_start_late():
    original = make_video("a.mp4").read_bytes()
    with VideoReader("a.mp4") as reader:
        with pytest.raises(OutputError, match="one of the inputs"):
            VideoWriter("./a.mp4", RATE, reader.size, copy_of=reader)
        next(iter(reader))
        with pytest.raises(ParameterError, match="before its frames"):
            VideoWriter("b.mp4", RATE, reader.size, copy_of=reader)
    assert Path("a.mp4").read_bytes() == original


@pytest.mark.parametrize("name", ["a.mp4", "a.avi", "顔 100%d.mkv"])
@pytest.mark.parametrize("size", [(200, 180), (199, 180), (51, 33)])
def test_frames_of_any_size_come_back_whole(name, size):
    frame = portrait()[: size[1], : size[0]]
    with VideoWriter(name, 29.97, size) as writer:
        writer.write(frame)
        writer.write(frame)
    assert np.abs(np.subtract(read(name), [frame, frame], dtype=int)).mean() < 6


@pytest.mark.parametrize("name", ["missing/a.mp4", "a.webm", "a.ogv", "a.nothing"])
def test_a_video_that_cannot_be_begun_is_an_error(name):
    with pytest.raises(OutputError, match="cannot write"):
        VideoWriter(name, RATE, (200, 180))
    assert not Path(name).exists() or (os.name, name) == ("nt", "a.ogv")  # PyAV keeps it open


def test_a_writer_takes_cv2s_numbers_and_can_be_closed_by_hand():
    writer = VideoWriter("a.mp4", np.float32(RATE), (200.0, 180.0))
    writer.write(portrait())
    writer.close()
    assert len(read("a.mp4")) == 1
    with pytest.raises(ParameterError, match="frame_rate must be"):
        VideoWriter("b.mp4", 0, (200, 180))


def test_a_full_disk_is_an_error_and_leaves_no_unplayable_file():
    resource = pytest.importorskip("resource")
    make_video("a.mp4")
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (2000, limits[1]))
    try:
        with pytest.raises(OutputError, match=r"copy\.mp4: cannot write: File too large"):
            copy("a.mp4", "copy.mp4")
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert not Path("copy.mp4").exists()


@pytest.mark.parametrize("name", ["a.ts", "index-last.mp4"])
def test_a_stream_gives_the_frames_of_its_file(name):
    with serving(make_video(name, sound="aac", sound_seconds=8).read_bytes()) as host:
        assert np.array_equal(read(f"HTTP://{host}/live"), read(name))


def test_an_unknown_kind_of_stream_is_not_called_a_missing_file():
    with pytest.raises(ImageError, match=r"^madeup://camera cannot be opened: Protocol not found"):
        read("madeup://me:s3cret@camera")


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="needs named pipes")
def test_a_named_pipe_is_read():
    os.mkfifo("pipe.mkv")
    content = make_video("a.mkv").read_bytes()
    threading.Thread(target=Path("pipe.mkv").write_bytes, args=[content], daemon=True).start()
    assert np.array_equal(read("pipe.mkv"), read("a.mkv"))


@pytest.mark.parametrize("name", ["a.ts", "a.mjpeg", "a.mkv"])
@pytest.mark.parametrize("stalls", [False, True])
def test_a_stream_that_breaks_off_is_an_error(monkeypatch, name, stalls):
    monkeypatch.setattr(opening, "STREAM_TIMEOUT", 0.3)
    codec = "mjpeg" if "mjpeg" in name else "mpeg4"
    content = make_video(name, codec, range(300), **({"live": "1"} if "mkv" in name else {}))
    with (
        serving(content.read_bytes(), 0.9, stalls) as host,
        pytest.raises(
            ImageError, match="no data came" if stalls else "Input/output error|I/O error"
        ),
    ):
        read(f"http://{host}/{name}")


@pytest.mark.parametrize(
    ("url", "name"),
    [
        ("rtsp://admin:s3cret@camera:554/live", "rtsp://camera:554/live"),
        ("rtsp://admin:s@3/c#ret@camera/live", "rtsp://camera/live"),
        ("http://camera/a?channel=2&pwd=1234&t=a=b", "http://camera/a?channel=2&pwd=...&t=..."),
        ("udp://@:1234", "udp://@:1234"),
        ("clips/a@2x=b.mp4", "clips/a@2x=b.mp4"),
    ],
)
def test_a_urls_secrets_are_left_out_of_its_name(url, name):
    assert source_name(url) == name
