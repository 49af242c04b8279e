"""A call from Chromium, whose microphone is a WAV file, through Home Assistant and the engine to a sentinel."""

import asyncio
import base64
import io
import os
import re
import threading
import time
import wave
from collections import deque
from contextlib import asynccontextmanager
from dataclasses import replace

import numpy as np
import pytest
import pytest_asyncio
from playwright.async_api import expect

from demo.browser import visit
from demo.family import NORA, PIP, THEO
from demo.installing import add_sentinel, remove_sentinel
from demo.programs import LOOPBACK, on_path
from demo.waiting import until
from homesense.domain.audio import SAMPLE_RATE, to_pcm
from homesense.domain.house import Broker
from homesense.models.machine import usual_profile
from homesense.models.whisper import load_whisper
from homesense.sentinels.device import Device
from homesense.sentinels.duty import Light
from homesense.sentinels.fittings import Fittings
from homesense.sentinels.live import Notice
from homesense.sentinels.messages import Button
from homesense.simulate.voices import speak

pytestmark = [pytest.mark.e2e, pytest.mark.asyncio(loop_scope="session")]
expect.set_options(timeout=120_000)

PORCH, PLAIN_HOST = "Porch", "homeassistant.test"
ASKED, ANSWERED = "Please bring the washing in before it rains.", "I will do it after my coffee."
GAP_SECONDS, FRAME = 6, 480
# Keeps each microphone that the page opens, and records all that it sends to its speakers.
WATCH = """
window.tracks = []; window.played = [];
const { getUserMedia } = MediaDevices.prototype, { connect } = AudioNode.prototype;
MediaDevices.prototype.getUserMedia = async function (wanted) {
  const stream = await getUserMedia.call(this, wanted);
  tracks.push(...stream.getTracks());
  return stream;
};
AudioNode.prototype.connect = function (target) {
  if (target instanceof AudioDestinationNode) {
    if (!target.copy) {
      const recorder = new MediaRecorder((target.copy = this.context.createMediaStreamDestination()).stream);
      recorder.ondataavailable = ({ data }) => played.push(data);
      recorder.start(200);
    }
    connect.call(this, target.copy);
  }
  return connect.call(this, target);
};
"""
PLAYED = """() => new Promise((done) => {
  const reader = Object.assign(new FileReader(), { onload: () => done(reader.result.split(",")[1]) });
  reader.readAsDataURL(new Blob(played));
})"""


class Porch:
    """A sentinel with a speaker, whose microphone runs in real time."""

    def __init__(self, broker, key):
        self.sounds, self.shown, self.lights, self.unsaid = [], [], [], deque()
        self.sentences, self.sounded, self.stopping = 0, 0.0, threading.Event()
        fittings = Fittings(self.play, self.shown.append)
        self.device = Device(broker, key, continuous=True, fittings=fittings, on_light=self.lights.append)

    def play(self, block):
        self.sounds.append(block)
        if np.abs(block).max(initial=0) > 0.02:
            self.sentences += time.monotonic() - self.sounded > GAP_SECONDS / 2
            self.sounded = time.monotonic()

    def listen(self):
        chance, due = np.random.default_rng(0), time.monotonic()
        while not self.stopping.wait(max(0, (due := due + FRAME / SAMPLE_RATE) - time.monotonic())):
            hiss = chance.normal(0, 3e-4, FRAME).astype(np.float32)
            self.device.hear(hiss + self.unsaid.popleft() if self.unsaid else hiss)

    def frames_of(self, text):
        line = np.concatenate([0.3 * speak(text, THEO.voice), np.zeros(SAMPLE_RATE, np.float32)])
        return list(line[: len(line) // FRAME * FRAME].reshape(-1, FRAME))

    async def until(self, what, holds):
        async def look():
            return holds()

        await until(what, look)

    async def take_turn(self, reply):
        """Reply in the gap after the caller's next sentence."""
        begun = self.sentences
        await self.until("a sentence", lambda: self.sentences > begun and time.monotonic() - self.sounded > 1)
        self.unsaid.extend(reply)
        await self.until("the reply", lambda: not self.unsaid)

    async def answer(self):
        await self.until("a ring", lambda: any(isinstance(each, Notice) and each.text for each in self.shown))
        self.device.press(Button.CALL)


@asynccontextmanager
async def with_porch(home):
    porch = Porch(Broker(LOOPBACK, home.broker.port), await add_sentinel(home.admin, home.entry, PORCH))
    hours, microphone = (await home.state())["voice"]["quiet_hours"], threading.Thread(target=porch.listen)
    porch.device.start()
    microphone.start()
    try:
        await home.admin.command("homesense/voice/settings", quiet_hours=None)
        await home.logins[THEO].command("homesense/residents/update", consents={"intercom": True})
        await porch.until("the porch to listen", lambda: porch.device.listening)
        yield porch
    finally:
        porch.stopping.set()
        microphone.join()
        porch.device.stop()
        await home.logins[THEO].command("homesense/residents/update", consents={"intercom": False})
        await home.admin.command("homesense/voice/settings", quiet_hours=hours)
        await remove_sentinel(home.admin, home.entry, PORCH)
        await home.admin.command("config/area_registry/delete", area_id=PORCH.lower())


@asynccontextmanager
async def with_microphone(browser, path):
    """Another Chromium, which hears a sentence and a gap, over and over."""
    with wave.open(str(path), "wb") as file:
        file.setparams((1, 2, SAMPLE_RATE, 0, "NONE", ""))
        file.writeframes(to_pcm(0.5 * speak(ASKED, NORA.voice)) + bytes(2 * GAP_SECONDS * SAMPLE_RATE))
    flags = [
        "--use-fake-ui-for-media-stream",
        "--use-fake-device-for-media-stream",
        f"--use-file-for-fake-audio-capture={path}",
        f"--host-resolver-rules=MAP {PLAIN_HOST} {LOOPBACK}",
    ]
    program = os.environ.get("CHROMIUM") or on_path("chromium", "chromium-browser", "google-chrome")
    async with await browser.browser_type.launch(executable_path=program, args=flags) as other:
        yield other


@pytest_asyncio.fixture(scope="module", loop_scope="session")
async def porch(home):
    async with with_porch(home) as porch:
        yield porch


@pytest_asyncio.fixture(scope="module", loop_scope="session")
async def caller(browser, tmp_path_factory):
    async with with_microphone(browser, tmp_path_factory.mktemp("intercom") / "microphone.wav") as other:
        yield other


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def words_in(*sounds):
    # These tests have no network, and this is the size that `scripts/setup` fetched.
    whisper = load_whisper(usual_profile().words, threads=1)[0]
    heard = (whisper.transcribe(each, language="en", vad_filter=True, temperature=0)[0] for each in sounds)
    return [" ".join(each.text for each in segments).lower() for segments in heard]


def share_of(sentence, heard):
    said, found = (set(re.findall(r"\w+", each.lower())) for each in (sentence, heard))
    return len(said & found) / len(said)


async def call_theo(page, porch):
    porch.shown.clear()
    await button(page, "Call Theo").click()
    await expect(page.locator("[data-stage=ringing]")).to_be_visible()
    await porch.answer()
    await expect(page.locator("[data-stage=open]")).to_be_visible()
    assert porch.lights[-1] is Light.CALL


async def test_words_go_both_ways_and_leaving_hangs_up(home, porch, caller):
    reply = porch.frames_of(ANSWERED)
    async with visit(caller, home.admin) as page:
        await page.evaluate(f"() => {{{WATCH}}}")
        await page.locator("hui-root").get_by_role("tab", name="Intercom").click()
        await button(page, "Call Pip").click()
        await page.get_by_text("They have not agreed to the intercom.").wait_for()
        await button(page, "Close").click()

        await page.evaluate("played.length = 0")
        await call_theo(page, porch)
        assert await page.evaluate("tracks.at(-1).getSettings().echoCancellation")
        # Twice, since the call may open in the middle of a sentence, and a busy machine drops frames.
        porch.sounds.clear()
        for _ in range(2):
            await porch.take_turn(reply)
        in_room, in_browser = np.concatenate(porch.sounds), base64.b64decode(await page.evaluate(PLAYED))

        await page.locator("hui-root").get_by_role("tab", name="Ask").click()
        await porch.until("the call's light to go out", lambda: porch.lights[-1] is not Light.CALL)
        assert await page.evaluate("tracks.map((each) => each.readyState)") == ["ended", "ended"]

    asked, answered = await asyncio.to_thread(words_in, in_room, io.BytesIO(in_browser))
    print(f"In the room: {asked}\nIn the browser: {answered}")  # noqa: T201 - shown on failure, or with -s
    assert share_of(ASKED, asked) > 0.6
    assert share_of(ANSWERED, answered) > 0.6
    assert "washing" not in answered
    (logged, *_) = (await home.logins[THEO].command("homesense/voice/calls"))["calls"]
    assert (logged["name"], logged["browser"], logged["ending"]) == (NORA.name, True, "hung_up")


@pytest.mark.usefixtures("porch")
async def test_plain_http_explains_itself_and_still_takes_messages_and_choices(home, caller):
    theo = replace(home.logins[THEO], url=home.admin.url.replace(LOOPBACK, PLAIN_HOST))
    async with visit(caller, theo) as page:
        await page.locator("hui-root").get_by_role("tab", name="Intercom").click()
        await page.get_by_text("browsers give none to a page on plain HTTP").wait_for()
        await expect(button(page, "Call Pip")).to_be_disabled()
        await button(page, "Message to Pip").click()
        await page.get_by_role("textbox", name="Message to Pip").fill("Dinner is ready")
        await page.keyboard.press("Enter")
        await page.get_by_text("Not sent: they have not agreed to the intercom.").wait_for()

        await page.locator("hui-root").get_by_role("tab", name="Me", exact=True).click()
        pip = (await home.logins[PIP].command("homesense/residents/get"))["id"]
        for listed in ([pip], []):
            await page.get_by_role("switch", name="Pip may drop in").click()
            await page.get_by_role("switch", name="Pip may drop in", checked=bool(listed)).wait_for()
            assert (await home.logins[THEO].command("homesense/voice/get"))["drop_in"] == listed
