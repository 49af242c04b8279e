import socket
import struct
import subprocess
import sys
import threading
import traceback
from pathlib import Path

import av
import numpy as np
import pytest

from homesense.domain.audio import SAMPLE_RATE
from homesense.domain.errors import InputError
from homesense.hearing import decode as decoding
from homesense.hearing.decode import decode

SECONDS = 3
EXTENSIBLE_TAIL = bytes.fromhex("000000001000800000aa00389b71")


def sweep(rate=SAMPLE_RATE):
    time = np.arange(SECONDS * rate) / rate
    return 0.4 * np.sin(2 * np.pi * (200 * time + 300 * time**2))


def wav(channels, rate=SAMPLE_RATE, *, bits=16, floats=False, size=None, extensible=False, extra=b""):
    frames = np.stack(channels, axis=1)
    if floats:
        data = frames.astype(f"<f{bits // 8}").tobytes()
    elif bits == 8:
        data = np.rint(frames * 127 + 128).astype("u1").tobytes()
    else:
        whole = np.rint(frames * (2 ** (bits - 1) - 1)).astype("<i4")
        data = whole.reshape(-1, 1).view("u1")[:, : bits // 8].tobytes()
    kind, align = 3 if floats else 1, len(channels) * bits // 8
    form = struct.pack("<HHIIHH", 0xFFFE if extensible else kind, len(channels), rate, rate * align, align, bits)
    if extensible:
        form += struct.pack("<HHIH", 22, bits, 0, kind) + EXTENSIBLE_TAIL
    data += extra
    body = b"WAVEfmt " + struct.pack("<I", len(form)) + form
    body += b"data" + struct.pack("<I", len(data) if size is None else size) + data
    return b"RIFF" + struct.pack("<I", len(body) if size is None else size) + body


def encode(path, codec, rate=48_000, *, video=False):
    with av.open(str(path), "w") as container:
        if video:
            picture = container.add_stream("mpeg4", rate=1, width=32, height=32)
        if codec:
            sound = container.add_stream(codec, rate=rate, layout="mono")
            frame = av.AudioFrame.from_ndarray(sweep(rate).astype("f4")[None], format="flt", layout="mono")
            frame.sample_rate, frame.pts = rate, 0
            container.mux([*sound.encode(frame), *sound.encode()])
        if video:
            black = av.VideoFrame.from_ndarray(np.zeros((32, 32, 3), "u1"), format="rgb24")
            container.mux([*picture.encode(black), *picture.encode()])
    return path


def heard(path, content=None):
    if content is not None:
        path.write_bytes(content)
    samples = np.concatenate(list(decode(path)))
    assert samples.dtype == np.float32
    return samples


def assert_is_the_sweep(samples, gain=1.0):
    clean = sweep()
    assert len(samples) == pytest.approx(len(clean), abs=0.1 * SAMPLE_RATE)
    size = 2 * len(samples)
    overlap = np.fft.irfft(np.fft.rfft(samples, size) * np.fft.rfft(clean, size).conj()).max()
    assert overlap / np.linalg.norm(samples) / np.linalg.norm(clean) > 0.97
    assert np.linalg.norm(samples) / np.linalg.norm(clean) == pytest.approx(gain, rel=0.1)


HIGH = sweep(48_000)
WAVS = {
    "8 bits at 8 kHz": lambda: wav([sweep(8000)], 8000, bits=8),
    "24 bits at 44.1 kHz": lambda: wav([sweep(44_100)] * 2, 44_100, bits=24),
    "32 bits at 96 kHz": lambda: wav([sweep(96_000)], 96_000, bits=32),
    "doubles": lambda: wav([sweep()], bits=64, floats=True),
    "size 0": lambda: wav([sweep()], size=0),
    "size all ones": lambda: wav([sweep()], size=0xFFFFFFFF),
    "extensible": lambda: wav([HIGH] * 6, 48_000, bits=24, extensible=True),
    "eleven channels": lambda: wav([sweep()] * 11),
    "dead left": lambda: wav([HIGH * 0, HIGH], 48_000),
    "stuck right": lambda: wav([HIGH, HIGH * 0 - 1], 48_000),
    "hissing left": lambda: wav([np.random.default_rng(0).normal(0, 1e-4, len(HIGH)), HIGH], 48_000),
    "opposite phase": lambda: wav([HIGH, -HIGH], 48_000),
    "odd length": lambda: wav([sweep()], extra=b"\x01"),
    "not numbers": lambda: wav(
        [np.concatenate([HIGH[:999], [np.nan, np.inf, 1e30], HIGH[1002:]])], 48_000, bits=32, floats=True
    ),
}


@pytest.mark.parametrize("kind", WAVS)
def test_every_wav_sounds_like_the_clean_one(tmp_path, kind):
    assert_is_the_sweep(heard(tmp_path / "a.wav", WAVS[kind]()))


def test_a_very_quiet_file_keeps_its_detail(tmp_path):
    assert_is_the_sweep(heard(tmp_path / "a.wav", wav([HIGH * 1e-5], 48_000, bits=24)), gain=1e-5)


def test_a_call_with_a_voice_on_each_channel_keeps_both(tmp_path):
    first = np.arange(SECONDS * SAMPLE_RATE) < 2 * SAMPLE_RATE
    samples = heard(tmp_path / "a.wav", wav([sweep() * first, sweep() * ~first * 0.02]))
    assert samples[~first].std() / samples[first].std() == pytest.approx(0.02, rel=0.1)


@pytest.mark.parametrize(
    ("name", "codec"),
    [
        ("a.flac", "flac"),
        ("a.mp3", "libmp3lame"),
        ("a.m4a", "aac"),
        ("a.aac", "aac"),
        ("a.opus", "libopus"),
        ("a.ogg", "libopus"),
        ("a.webm", "libopus"),
        ("a.aiff", "pcm_s16be"),
        ("a.mp4", "aac"),
    ],
)
def test_other_formats_are_known_by_their_content(tmp_path, name, codec):
    path = encode(tmp_path / name, codec, video=name == "a.mp4")
    assert_is_the_sweep(heard(path))
    assert_is_the_sweep(heard(path.rename(tmp_path / "misnamed.wav")))


@pytest.mark.parametrize("name", ["18:30:05.wav", "concat:a.wav", "pipe:0", "Café au lait.WAV", "%d.wav"])
def test_a_path_is_only_ever_a_file(tmp_path, monkeypatch, name):
    monkeypatch.chdir(tmp_path)
    assert_is_the_sweep(heard(Path(name), wav([sweep()])))


@pytest.mark.parametrize(("name", "codec"), [("a.wav", "pcm_s16le"), ("a.flac", "flac"), ("a.mp3", "libmp3lame")])
def test_a_truncated_file_gives_what_it_holds(tmp_path, name, codec):
    whole = encode(tmp_path / name, codec).read_bytes()
    assert SAMPLE_RATE < len(heard(tmp_path / name, whole[: len(whole) * 2 // 3])) < SECONDS * SAMPLE_RATE


def test_joined_files_may_change_rate(tmp_path):
    parts = [encode(tmp_path / "a.mp3", "libmp3lame", rate).read_bytes() for rate in (48_000, 32_000)]
    assert len(heard(tmp_path / "a.mp3", b"".join(parts))) / SAMPLE_RATE == pytest.approx(2 * SECONDS, abs=0.3)


@pytest.mark.parametrize("name", ["a.wav", "a.mp3", "a.flac", "a.m4a", "a.m3u8"])
@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "the file is empty"),
        (b"\xef\xbb\xbf\n<!DOCTYPE html><html><body>Sign in</body></html>", "this is a web page, not audio"),
        (b"#EXTM3U\n#EXT-X-TARGETDURATION:3\n#EXTINF:3,\nb.wav\n#EXT-X-ENDLIST\n", "this is a playlist"),
        (b"ffconcat version 1.0\nfile b.wav\n", "this is a playlist"),
        (b"Dear diary. " * 500, "not audio in a known format"),
        (b"RIFF\x10\x00\x00\x00WAVEfm", "not audio in a known format"),
        (wav([np.zeros(0)]), "holds no audio"),
    ],
    ids=["empty", "page", "playlist", "script", "text", "cut header", "header alone"],
)
def test_what_is_not_audio_gets_one_line(tmp_path, capfd, name, content, cause):
    (tmp_path / "b.wav").write_bytes(wav([sweep()]))
    with pytest.raises(InputError) as caught:
        heard(tmp_path / name, content)
    assert str(caught.value).startswith(f"{tmp_path / name}: {cause}")
    assert "\n" not in str(caught.value)
    assert not capfd.readouterr().err


def test_what_cannot_be_opened_gets_one_line(tmp_path):
    (tmp_path / "loop.wav").symlink_to("loop.wav")
    for path, cause in (
        (tmp_path, "is a folder"),
        (tmp_path / "gone.wav", "gone.wav: no such file"),
        (tmp_path / "loop.wav", "loop.wav: cannot be read"),
        (encode(tmp_path / "mute.mp4", None, video=True), "mute.mp4: holds no audio"),
    ):
        with pytest.raises(InputError, match=cause):
            heard(path)


def play_camera(server):
    """Just enough of RTSP to send the sweep as 16-bit RTP over the same connection."""
    description = "v=0\r\ns=-\r\nt=0 0\r\nm=audio 0 RTP/AVP 96\r\na=rtpmap:96 L16/16000/1\r\na=control:a\r\n"
    connection, _ = server.accept()
    with connection, connection.makefile("r") as lines:
        request = [""]
        while not request[0].startswith("PLAY"):
            request = list(iter(lambda: lines.readline().strip(), ""))
            body = description if request[0].startswith("DESCRIBE") else ""
            head = ["RTSP/1.0 200 OK", *(line for line in request if line.startswith("CSeq")), "Session: 1"]
            head += ["Transport: RTP/AVP/TCP;unicast;interleaved=0-1", f"Content-Length: {len(body)}"]
            connection.sendall("\r\n".join([*head, "", body]).encode())
        for number, part in enumerate((sweep() * 32_767).astype(">i2").reshape(-1, 320)):
            packet = struct.pack(">BBHII", 0x80, 96, number, number * 320, 1) + part.tobytes()
            connection.sendall(b"$\0" + struct.pack(">H", len(packet)) + packet)


@pytest.fixture
def server():
    with socket.create_server(("127.0.0.1", 0)) as listening:
        yield listening


def test_a_camera_s_stream_is_heard(server):
    camera = threading.Thread(target=play_camera, args=(server,), daemon=True)
    camera.start()
    assert_is_the_sweep(heard(f"rtsp://127.0.0.1:{server.getsockname()[1]}/live"))
    camera.join()


@pytest.mark.parametrize(
    "form",
    ["rtsp://ana:{}@{}/live", "rtsp://ana:p@{}@{}", "rtsp://{1}/live?password=a@{0}", "http://ana:{}@{}/"],
)
def test_a_silent_camera_times_out_and_its_password_is_never_shown(server, monkeypatch, form):
    monkeypatch.setattr(decoding, "_STREAM_TIMEOUT_SECONDS", 0.2)
    secret = "hunter2"
    url = form.format(secret, f"127.0.0.1:{server.getsockname()[1]}")
    with pytest.raises(InputError, match=r"no answer in time|must start with rtsp://") as caught:
        heard(url)
    assert secret not in "".join(traceback.format_exception(caught.value))


def test_decoding_needs_no_model():
    check = "import sys, homesense.hearing.recordings\n"
    check += "assert not {'torch', 'faster_whisper'} & {*sys.modules}"
    subprocess.run([sys.executable, "-c", check], check=True)
