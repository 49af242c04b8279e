import assert from "node:assert/strict";
import { test } from "node:test";

import { household, MARKUP } from "./answers.js";
import { answer, button, dashboard, push, sent, violations } from "./dashboard.js";

/** On HTTPS, with a microphone that hears a 1 kHz tone under a 12 kHz one, which a call cannot carry. */
async function intercom(headers = {}) {
  const page = await dashboard("intercom", household(), { headers });
  await page.evaluate(() => {
    window.tracks = [];
    navigator.mediaDevices.getUserMedia = async (wanted) => {
      await window.allowed?.();
      const context = new window.AudioContext();
      const [microphone, half] = [context.createMediaStreamDestination(), new window.GainNode(context, { gain: 0.4 })];
      for (const frequency of [1000, 12_000]) {
        const tone = new window.OscillatorNode(context, { frequency });
        tone.connect(half).connect(microphone);
        tone.start();
      }
      window.wanted = wanted;
      window.tracks.push(...microphone.stream.getTracks());
      return microphone.stream;
    };
  });
  return page;
}

const tell = (page, news) => page.evaluate((each) => window.server.calls.at(-1).send(each), news);
const said = (page, text) => page.getByText(text).waitFor();
const released = (page) => page.waitForFunction(() => window.tracks.at(-1)?.readyState === "ended");

async function dial(page, ...stages) {
  await button(page, "Call Kit").press("Enter");
  await page.locator("[data-stage=dialling]").waitFor();
  for (const type of stages) await tell(page, { type });
}

/** The amplitude of one frequency in a frame. */
function amplitude(frame, hertz) {
  const samples = [...new Int16Array(Uint8Array.from(frame.slice(1)).buffer)];
  const along = (wave) => samples.reduce((sum, each, at) => sum + each * wave((2 * Math.PI * hertz * at) / 16_000), 0);
  return Math.hypot(along(Math.sin), along(Math.cos)) / 240 / 32_768;
}

for (const [where, headers] of [
  ["", {}],
  [", under a policy that forbids worklets", { "content-security-policy": "script-src 'unsafe-inline' 'unsafe-eval'" }],
]) {
  test(`the microphone goes up as 16 kHz frames, and only once the call is open${where}`, async () => {
    const page = await intercom(headers);
    await dial(page, "ringing");
    await said(page, "Ringing…");
    assert.deepEqual(await violations(page), []);
    assert.equal(await page.evaluate(() => window.server.frames.length), 0);
    await tell(page, { type: "open" });
    await page.waitForFunction(() => window.server.frames.length > 30);
    const [frames, wanted, { resident_id, resubscribe }] = await page.evaluate(() => [
      window.server.frames,
      window.wanted,
      window.server.calls[0],
    ]);
    assert.deepEqual([resident_id, resubscribe, wanted.audio.echoCancellation], ["kit", false, true]);
    assert.ok(frames.every((frame) => frame[0] === 7 && frame.length === 961));
    // Unfiltered, the high tone would fold down to 4 kHz.
    assert.ok(frames.some((frame) => Math.abs(amplitude(frame, 1000) - 0.4) < 0.02 && amplitude(frame, 4000) < 0.02));
    await page.keyboard.press("Enter");
    await said(page, "You hung up.");
    await released(page);
    assert.ok(await page.evaluate(() => window.server.calls[0].left));
    await page.keyboard.press("Enter");
    await page.locator("[data-calls=kit]:focus").waitFor();
  });
}

test("the room's frames are played back to back, a little late, and a backlog is dropped", async () => {
  const page = await intercom();
  await dial(page, "open");
  const starts = await page.evaluate(() => {
    const found = [];
    window.AudioBufferSourceNode.prototype.start = function (at) {
      found.push([at, this.buffer.duration]);
    };
    Object.defineProperty(window.BaseAudioContext.prototype, "currentTime", { value: 5 });
    for (let count = 0; count < 100; count++)
      window.server.calls[0].send({ type: "audio", pcm: btoa("ab".repeat(480)) });
    return found;
  });
  assert.equal(starts.length, 21);
  for (const [index, [at, length]] of starts.entries()) {
    assert.ok(Math.abs(at - 5.1 - 0.03 * index) + Math.abs(length - 0.03) < 1e-6);
  }
});

test("each refusal and ending has words of its own, and lets the microphone go", async () => {
  const page = await intercom();
  const seen = new Set();
  const reasons = {
    refused: ["no_consent", "paused", "no_speaker", "busy", "newer"],
    ended: ["hung_up", "no_answer", "silence", "time_limit", "paused", "interrupted", "lost", "newer"],
  };
  for (const [type, reason] of Object.entries(reasons).flatMap(([type, all]) => all.map((each) => [type, each]))) {
    await dial(page);
    await tell(page, { type, reason });
    seen.add(await page.locator(`[data-stage=${type}] [role=status]`).innerText());
    await released(page);
    await button(page, "Close").press("Enter");
  }
  assert.equal(seen.size, 13);
  assert.ok([...seen].every((each) => /^[A-Z][^_]+\.$/.test(each)));
  await answer(page, { call: { code: "not_found" } });
  await button(page, "Call Kit").click();
  await said(page, "They are no longer a resident.");
  await released(page);
});

for (const [cause, happen, left] of [
  ["the card goes", () => window.card.remove(), true],
  ["the page goes", () => window.dispatchEvent(new Event("pagehide")), true],
  ["the engine goes", () => window.server.push(null), true],
  ["the microphone is unplugged", () => window.tracks[0].dispatchEvent(new Event("ended")), true],
  ["the connection drops", () => ["disconnected", "ready"].forEach(window.server.fire), false],
]) {
  test(`a call ends for good when ${cause}`, async () => {
    const page = await intercom();
    await dial(page, "open");
    await page.evaluate(happen);
    await released(page);
    assert.deepEqual(await page.evaluate(() => window.server.calls.map((each) => each.left)), [left]);
    assert.equal(await button(page, "Hang up").count(), 0);
  });
}

test("no room rings if the microphone is refused, or is allowed only after hanging up", async () => {
  const page = await intercom();
  await page.evaluate(
    () => void (window.allowed = () => Promise.reject(new window.DOMException("", "NotAllowedError"))),
  );
  await button(page, "Call Kit").click();
  await said(page, "The microphone was not allowed.");
  await button(page, "Close").click();
  await page.evaluate(() => void (window.allowed = () => new Promise((allow) => (window.allow = allow))));
  await button(page, "Call Kit").click();
  await button(page, "Hang up").click();
  await page.evaluate(() => window.allow());
  await released(page);
  assert.deepEqual(await page.evaluate(() => window.server.calls), []);
});

test("on plain HTTP it says why it cannot call, and still sends messages", async () => {
  const result = (outcome, reason) => ({ announce: { results: [{ outcome, reason, phone: false }] } });
  const page = await dashboard("intercom", household(), { answers: result("failed", "no_audio") });
  await said(page, "plain HTTP");
  assert.ok(await button(page, "Call Kit").isDisabled());
  await button(page, "Message to Kit").click();
  await page.locator("input:focus").fill("Dinner");
  await page.keyboard.press("Enter");
  await said(page, "Not sent: Home Assistant’s text-to-speech gave no sound.");
  assert.deepEqual(await violations(page), []);
  await answer(page, result("waiting", "private"));
  await page.getByLabel("If their room is not known").selectOption("phone");
  await button(page, "Send").click();
  await said(page, "you are not told whether it plays");
  assert.equal(await page.getByRole("textbox", { name: "Message to Kit" }).inputValue(), "");
  assert.deepEqual(
    await sent(page, "announce"),
    ["wait", "phone"].map((if_unknown) => ({ residents: ["kit"], text: "Dinner", if_unknown })),
  );
});

test("only a room that is shared is shown, and the household's choices can be changed", async () => {
  const page = await dashboard("intercom", household(), { answers: { "voice/settings": {} } });
  await said(page, `Probably ${MARKUP} · 4 minutes ago`);
  assert.equal(await button(page, "Call Ana").count(), 0);
  await page.getByText("For the whole household").click();
  await page.getByLabel("From").fill("21:15");
  await button(page, "Save").click();
  for (const name of ["Quiet hours", "Carry questions"]) await page.getByRole("switch", { name }).click();
  assert.deepEqual(await sent(page, "voice/settings"), [
    { quiet_hours: { start: "21:15", end: "07:00" } },
    { quiet_hours: null },
    { carry_questions: true },
  ]);
  await push(page, household({}, { voice: { quiet_hours: null, carry_questions: true, residents: [] } }));
  assert.equal(await page.locator(".person .grow").innerText(), "Kit");
  await push(page, household({}, { voice: undefined }));
  await said(page, "needs a newer HomeSense add-on");
});
