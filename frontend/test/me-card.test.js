import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";

import { household, INCIDENT, MARKUP, REACH, resident, room } from "./answers.js";
import { answer, button, dashboard, sent } from "./dashboard.js";

const me = (answers, state = household()) => dashboard("me", state, { answers });
const toggle = (page, name) => page.getByRole("switch", { name });
const STRANGER = { "residents/get": undefined };

test("a user joins under their own name, and hears why if they cannot", async () => {
  const taken = { code: "conflict", translation_placeholders: { detail: "Another resident has that name" } };
  const page = await me({ ...STRANGER, "residents/join": taken });
  await button(page, "Join").click();
  assert.match(await page.getByRole("alert").innerText(), /Another resident has that name/);
  await answer(page, { "residents/join": {}, "residents/get": resident() });
  await page.getByLabel("Your name").fill(" Annie ");
  await page.keyboard.press("Enter");
  await toggle(page, "Reflection").waitFor();
  assert.deepEqual(await sent(page, "residents/join"), [{ name: "Ana" }, { name: "Annie" }]);
});

test("a ward takes a login by saying so", async () => {
  const page = await me({ ...STRANGER, "residents/link_login": { until: "2026-03-09T10:05:00Z" } });
  await button(page, "I am Kit").click();
  await page.getByText("Say “Kokora, this is my login” near a sentinel before 12:05.").waitFor();
  assert.deepEqual(await sent(page, "residents/link_login"), [{ resident_id: "kit" }]);
  await answer(page, { "residents/get": resident({ name: "Kit" }) });
  await page.clock.fastForward("00:04");
  await toggle(page, "Reflection").waitFor();
});

test("a switch moves only when the engine has taken the change", async () => {
  const page = await me({ "residents/update": { code: "cannot_connect" }, "ollama/agree": {} });
  await toggle(page, "Reflection").press("Space");
  await page.getByRole("alert").waitFor();
  assert.ok(await toggle(page, "Reflection").isChecked());
  await answer(page, { "residents/update": {}, "residents/get": resident({ consents: { reflection: false } }) });
  await toggle(page, "Reflection").press("Space");
  await page.getByRole("switch", { name: "Reflection", checked: false }).waitFor();
  assert.deepEqual((await sent(page, "residents/update"))[1], { resident_id: "ana", consents: { reflection: false } });
  await toggle(page, "Language model").click();
  assert.deepEqual(await sent(page, "ollama/agree"), [{ agree: true, url: "http://127.0.0.1:11434" }]);
});

test("keeping words for less time is asked about first", async () => {
  const page = await me({ "residents/update": {} });
  await page.getByLabel("Keep my words for").selectOption("7 days");
  await button(page, "Cancel").click();
  assert.deepEqual(
    [await page.getByLabel("Keep my words for").inputValue(), await sent(page, "residents/update")],
    ["30", []],
  );
  await page.getByLabel("Keep my words for").selectOption("No time at all");
  await button(page, "Erase older words").click();
  assert.equal((await sent(page, "residents/update"))[0].keep_words_days, 0);
});

test("a guardian sees a ward's choices alone, and adds to what waits for their word", async () => {
  const waiting = { consents: ["care"], keep_words_days: null, until: "2026-03-09T10:05:00Z" };
  const kit = resident({ id: "kit", name: "Kit", has_login: false, held: null, awaiting_agreement: waiting });
  const page = await me({ "residents/get kit": kit, "residents/update": {}, "residents/add_ward": kit });
  await page.getByText("Someone with no login").click();
  await page.getByLabel("Their name").fill("Kit");
  await button(page, "Add").click();
  await page.getByText("Kit needs to say “Kokora, I agree”").waitFor();
  await page.getByText("Calls to Kit").waitFor();
  assert.deepEqual(await page.getByRole("heading", { level: 3 }).allInnerTexts(), [
    "What Kit agrees to",
    "Kit’s voice",
    "Calls and messages",
    "Calls to Kit",
  ]);
  await toggle(page, "Intercom").click();
  assert.deepEqual(await sent(page, "residents/update"), [
    { resident_id: "kit", consents: { care: true, intercom: true } },
  ]);
});

test("enrolment ticks off the lines as they are heard", async () => {
  const reading = {
    state: "listening",
    passage: ["One.", "Two."],
    lines_heard: [],
    seconds: 0,
    needed_seconds: 20,
    sounds_like: null,
  };
  const page = await me({ "residents/get": resident({ enrolled: false }), "enrolment/start": reading });
  await answer(page, { "enrolment/get": { ...reading, lines_heard: [1] } });
  await button(page, "Enrol voice").click();
  await page.clock.fastForward("00:02");
  await page.getByRole("listitem").filter({ hasText: "Two." }).getByRole("img", { name: "Heard" }).waitFor();
  await answer(page, {
    "enrolment/get": { ...reading, state: "done", sounds_like: "Kit" },
    "residents/get": resident(),
  });
  await page.clock.fastForward("00:02");
  await page.getByText("It sounds much like Kit").waitFor();
  await button(page, "Enrol again").waitFor();
});

test("a room is claimed, and a raise in one's own room is answered", async () => {
  const rooms = [room("kitchen", "Kitchen", "off", "full"), room("living_room_2", "Den", "off", "full")];
  const page = await me({ "rooms/claim": {}, "rooms/agree": {} }, household({}, { rooms }));
  await button(page, "Agree").click();
  await page.getByText("You agreed.").waitFor();
  await button(page, "Kitchen").click();
  assert.deepEqual(await sent(page, "rooms/agree"), [{ room_id: "living_room_2", agree: true }]);
  assert.deepEqual(await sent(page, "rooms/claim"), [{ room_id: "kitchen", mine: true }]);
});

test("a moment is confirmed, relabelled or rejected", async () => {
  const page = await me({ "incidents/answer": {} });
  for (const name of ["That’s right", "Other…", "A worry"]) await button(page, name).click();
  await answer(page, { "incidents/list": { incidents: [{ ...INCIDENT, kind: null, verdict: "reject" }] } });
  await button(page, "It was nothing").click();
  await page.getByText("It counts nowhere.").waitFor();
  assert.deepEqual((await sent(page, "incidents/answer")).map(Object.values), [
    ["7-ab", "confirm"],
    ["7-ab", "relabel", "worry"],
    ["7-ab", "reject"],
  ]);
});

test("words are fetched only on request, and the export is a file", async () => {
  const page = await me({ "residents/export": { exchanges: [], homesense_private: true } });
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Export my data").click()]);
  assert.deepEqual(JSON.parse(await readFile(await download.path(), "utf8")), { exchanges: [] });
  assert.deepEqual(await sent(page, "residents/exchanges"), []);
  await page.getByText("Read my conversations").click();
  await page.getByText(`${MARKUP}: ${MARKUP}`).waitFor();
});

test("a voice is learned in a full room, and removed", async () => {
  const page = await me({ "ignored/learn": {}, "ignored/remove": {} });
  await page.getByText("Voices to ignore").click();
  await page.getByLabel("Whose voice").fill("Newsreader");
  await button(page, "Learn this voice").click();
  await button(page, /^Remove/).click();
  assert.deepEqual(await sent(page, "ignored/learn"), [{ name: "Newsreader", room: "kitchen" }]);
  assert.deepEqual(await sent(page, "ignored/remove"), [{ voice_id: "v1" }]);
});

test("forgetting takes a second, different press", async () => {
  const page = await me({ "residents/forget": {} });
  await button(page, "Forget me").press("Enter");
  await page.getByRole("alertdialog").waitFor();
  await page.keyboard.press("Enter");
  await button(page, "Forget me").click();
  assert.deepEqual(await sent(page, "residents/forget"), []);
  await answer(page, STRANGER);
  await button(page, "Erase for good").click();
  await button(page, "Join").waitFor();
  assert.deepEqual(await sent(page, "residents/forget"), [{ resident_id: "ana" }]);
});

test("a resident chooses how calls reach them, is told of the cloud, and sees who called", async () => {
  const agreed = resident({ consents: { intercom: true } });
  const held = { ...REACH, drop_in: ["gone"], quiet_hours: { start: "22:00", end: "07:00" } };
  const page = await me({ "residents/get": agreed, "voice/get": held, "voice/update": held });
  for (const name of ["My words to text-to-speech", "My words to a phone"]) {
    assert.match(await toggle(page, name).getAttribute("aria-description"), /may .* a cloud service/);
  }
  for (const name of ["Nurse may drop in", "no longer listed", "safety-only", "to a phone"])
    await toggle(page, name).click();
  assert.equal(await toggle(page, "Ana may drop in").count(), 0);
  await page.getByLabel("Until").fill("08:30");
  await button(page, "Save").click();
  assert.deepEqual(
    await sent(page, "voice/update"),
    [
      { drop_in: ["gone", "f00"] },
      { drop_in: [] },
      { safety_rooms: true },
      { cloud_phone: true },
      { quiet_hours: { start: "22:00", end: "08:30" } },
    ].map((change) => ({ resident_id: "ana", ...change })),
  );
  const log = await page.getByRole("region", { name: "Calls to me" }).getByRole("listitem").allInnerTexts();
  assert.deepEqual(log, [`${MARKUP} from a browser\n10:00 · Dropped in · 01:05`, "Someone\n10:00 · Not answered"]);
});

test("a resident is led to their own room sensor's select, and not to a housemate's", async () => {
  const page = await me({ "residents/get": resident({ person: "person.ana" }), "voice/get": REACH });
  await page.evaluate(() => {
    const select = (who) => [who, { entity_id: `select.${who}`, device_id: who, translation_key: "room_sensor" }];
    const device = (who) => [who, { identifiers: [["homesense", `resident_${who}`]] }];
    const [entities, devices] = [select, device].map((make) => Object.fromEntries(["ben", "ana"].map(make)));
    window.card.hass = { ...window.card.hass, entities, devices };
    document.addEventListener("hass-more-info", (event) => (window.opened = event.detail.entityId));
  });
  await button(page, "Choose a room sensor").click();
  assert.equal(await page.evaluate(() => window.opened), "select.ana");
});

test("what a guardian opens for a ward waits for their word, and is not lost by the next change", async () => {
  const waiting = { ...REACH, waiting: { drop_in: ["ana"] } };
  const page = await me({ "voice/update": waiting });
  await button(page, "Kit").click();
  await page.getByRole("region", { name: "Calls to Kit" }).waitFor();
  await page.getByText("Choose how").click();
  await answer(page, { "voice/get": waiting });
  await toggle(page, "Ana may drop in").click();
  await page.getByText("Kit has five minutes to say “Kokora, I agree” near a sentinel, for: Ana may drop in").waitFor();
  assert.equal(await toggle(page, "Ana may drop in").isChecked(), false);
  await toggle(page, "safety-only").click();
  await button(page, "Cancel").click();
  assert.deepEqual((await sent(page, "voice/update")).slice(1), [
    { resident_id: "kit", drop_in: ["ana"], safety_rooms: true },
    { resident_id: "kit", drop_in: [] },
  ]);
  await answer(page, { "voice/get": { ...REACH, drop_in: ["ana"] } });
  await page.clock.fastForward("00:04");
  await page.getByRole("switch", { name: "Ana may drop in", checked: true }).waitFor();
});
