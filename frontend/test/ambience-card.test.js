import assert from "node:assert/strict";
import { test } from "node:test";

import { mine, nudge, rooms, trace } from "./ambience-answers.js";
import { household, room } from "./answers.js";
import { answer, button, dashboard, push, sent, violations } from "./dashboard.js";

const ambience = (answers, state = household(), look = {}) => dashboard("ambience", state, { answers, ...look });
const showing = (...nudges) => ({ "ambience/get": rooms({ nudges, now: null }) });
const kitchen = (page) => page.getByRole("region", { name: "Kitchen" });
const item = (page, name) => page.getByRole("listitem", { name, exact: true });
const unfold = (within, name) => within.locator("summary", { hasText: name }).first().click();
const last = async (page, command) => (await sent(page, `ambience/${command}`)).at(-1);

async function settingUp(answers, look) {
  const page = await ambience({ "ambience/set_up": rooms(), ...answers }, household(), look);
  await unfold(page.locator("homesense-ambience-room").first(), /Set up|Ρύθμιση/);
  await page.getByRole("switch", { name: "Pendant" }).waitFor();
  return page;
}

test("a suggestion is taken or dismissed, and what stands gets a thumb or is undone", async () => {
  const page = await ambience({ ...showing(nudge({ state: "suggested" })), "ambience/answer": { code: "other" } });
  await button(page, "Not now").click();
  for (const [name, answers] of [
    ["Do it", ["taken"]],
    ["I liked that", ["taken", "up"]],
    ["Not that", ["taken", "up", "down"]],
  ]) {
    await answer(page, { "ambience/answer": rooms({ nudges: [nudge({ answers })] }) });
    await button(page, name).click();
  }
  await page.getByRole("button", { name: "Not that", pressed: true }).waitFor();
  assert.equal(await button(page, "I liked that").getAttribute("aria-pressed"), "false");
  await button(page, "Undo").click();
  assert.deepEqual(
    await sent(page, "ambience/answer"),
    ["dismiss", "take", "up", "down", "undo"].map((given) => ({ nudge_id: "n1", answer: given })),
  );
});

test("a suggestion that no longer passes the bounds says which", async () => {
  const refusal = { code: "conflict", translation_placeholders: { detail: "quiet_hours" } };
  const page = await ambience({ ...showing(nudge({ state: "suggested" })), "ambience/answer": refusal });
  await button(page, "Do it").click();
  assert.equal(await page.getByRole("alert").innerText(), "Nothing is changed in quiet hours.");
});

test("the household is shown how the room was, and may only undo and lower", async () => {
  const seen = rooms({ nudges: [nudge({ answers: null, trace: null })], now: null }, { may_set_up: false });
  const page = await ambience({ "ambience/get": seen, "residents/get": undefined });
  await page.getByText("Household view").waitFor();
  assert.match(await item(page, "Brighter light").innerText(), /The room then: 40\slx · 21.5\s°C\.\s+Undo$/);
  assert.equal(await page.locator("summary").count(), 0);
  assert.deepEqual(await sent(page, "ambience/me"), []);
});

test("a reason from talk stays folded, and reads like the household's until it is opened", async () => {
  const tense = trace({ context: "tension", plan: "slow_down", evidence: [{ cue: "tension", personal: true }] });
  const page = await ambience(showing(nudge({ nudge: "warm", trace: tense }), nudge({ id: "n2" })));
  assert.match(await item(page, "Brighter light").innerText(), /It was darker than usual/);
  const warm = item(page, "Warmer light");
  assert.match(await warm.innerText(), /The room then/);
  assert.doesNotMatch(await warm.innerText(), /tense|Slowing/);
  await unfold(warm, "Why");
  assert.match(await warm.innerText(), /Slowing down[^]*Your talk sounded tense[^]*usual remedy[^]*82%/);
});

test("a trace that is not complete says so, and an unknown code is shown as it is", async () => {
  const part = trace({ complete: false, plan: null, context: null, policy: null, confidence: null, evidence: [] });
  const page = await ambience(showing(nudge({ nudge: "new_scent", trace: part })));
  await unfold(item(page, "new scent"), "Why");
  assert.match(await item(page, "new scent").innerText(), /Why\s+A housemate's own signals may or may not/);
});

test("the rooms are asked for again every half minute, and when a mode is changed elsewhere", async () => {
  const page = await ambience(showing());
  await page.getByText("you were not known to be in a room that is on").waitFor();
  await answer(page, showing(nudge()));
  await page.clock.fastForward("00:31");
  await item(page, "Brighter light").waitFor();
  await answer(page, { "ambience/get": rooms({ mode: "suggest" }) });
  await push(page, household({}, { ambience: { rooms: { kitchen: { mode: "suggest" } } } }));
  await kitchen(page).getByRole("button", { name: "Suggest", pressed: true }).waitFor();
});

test("a room that is first set to act says that it only suggests", async () => {
  const page = await ambience({ "ambience/get": rooms({ mode: "off" }), "ambience/mode": rooms({ mode: "suggest" }) });
  await button(kitchen(page), "Act").click();
  await page.getByText("It starts by only suggesting.").waitFor();
  assert.deepEqual(await last(page, "mode"), { room_id: "kitchen", mode: "act" });
});

test("it says why nothing happens", async () => {
  const held = { at: "2026-03-09T11:55:00+02:00", action: null, held: "no_consent", trace: null };
  const page = await ambience({ "ambience/get": rooms({ devices: [], now: held }) });
  assert.match(await kitchen(page).innerText(), /No device is chosen[^]*11:55 · Someone here may not have agreed/);
  await push(page, household({}, { rooms: [room("kitchen", "Kitchen", "off")], pause: { paused: true, until: null } }));
  await page.getByText("This room is not listened to").waitFor();
  await page.getByText("Nothing is changed meanwhile.").waitFor();
  await push(page, household({}, { ambience: undefined }));
  await page.getByText("needs a newer HomeSense add-on").waitFor();
});

test("a room's devices, sensors and bounds are chosen", async () => {
  const page = await settingUp();
  const loose = page.getByLabel("A device that is in no area");
  assert.deepEqual(await loose.locator("option").allInnerTexts(), ["Add…", "Loose lamp"]);
  await page.getByRole("switch", { name: "Thermostat" }).click();
  await page.getByRole("switch", { name: "media_player.radio", description: /No longer found/ }).click();
  await loose.selectOption("Loose lamp");
  await page.getByLabel("Temperature").selectOption("Thermometer");
  await page.getByLabel("Changes a day").selectOption("4");
  await page.getByRole("switch", { name: "Quiet hours" }).click();
  await page.getByRole("switch", { name: "language model" }).click();
  assert.deepEqual(
    await sent(page, "ambience/set_up"),
    [
      { devices: ["light.pendant", "media_player.radio", "climate.kitchen"] },
      { devices: ["light.pendant"] },
      { devices: ["light.pendant", "media_player.radio", "light.loose"] },
      { sensors: { lux: "sensor.lux", temperature: "sensor.warmth", noise: null } },
      { daily_limit: 4 },
      { quiet_hours: null },
      { ollama: true },
    ].map((change) => ({ room_id: "kitchen", ...change })),
  );
});

test("a sensor that has gone blocks no other, and a refused choice springs back", async () => {
  const page = await settingUp({
    "ambience/get": rooms({ sensors: { lux: "sensor.gone", temperature: null, noise: null } }),
    "ambience/set_up": { code: "not_for_this_room", translation_placeholders: { detail: "sensor.warmth" } },
  });
  await page.getByLabel("Temperature").selectOption("Thermometer");
  assert.match(await page.getByRole("alert").innerText(), /sensor.warmth: this is of another kind, or in another room/);
  assert.deepEqual((await last(page, "set_up")).sensors, { lux: null, temperature: "sensor.warmth", noise: null });
  assert.equal(await page.getByLabel("Temperature").inputValue(), "");
});

test("a sound comes from Home Assistant's media or an address, and can be removed", async () => {
  const media = (title, id, type) => ({
    title,
    media_content_id: `media-source://${id}`,
    media_content_type: type,
    can_play: type !== "app",
    can_expand: type === "app",
  });
  const top = [media("My media", "media_source", "app"), media("Camera", "camera", "app")];
  const page = await settingUp({ "media_source/browse_media": { children: top } });
  const upbeat = page.getByRole("group", { name: "Upbeat sound" });
  await button(upbeat, "Choose").click();
  await button(upbeat, "My media").waitFor();
  assert.equal(await button(upbeat, "Camera").count(), 0);
  const files = [media("Jig", "jig.mp3", "audio/mpeg"), media("Film", "film.mp4", "video/mp4")];
  await answer(page, { "media_source/browse_media": { children: files } });
  await button(upbeat, "My media").click();
  await button(upbeat, "Jig").waitFor();
  assert.deepEqual([await button(upbeat, "Film").count(), await violations(page)], [0, []]);
  await button(upbeat, "Jig").click();
  await button(upbeat, "Choose").click();
  await upbeat.getByLabel("address").fill("http://radio.test/live");
  await page.keyboard.press("Enter");
  await button(page, "Remove").click();
  const [jig, stream, removed] = (await sent(page, "ambience/set_up")).map((each) => each.media);
  assert.deepEqual(jig, {
    calm: rooms().rooms[0].media.calm,
    upbeat: { media_content_id: "media-source://jig.mp3", media_content_type: "audio/mpeg", title: "Jig" },
  });
  assert.deepEqual([stream.upbeat.media_content_id, removed.calm], ["http://radio.test/live", null]);
});

test("a preference is corrected, unlearned or told", async () => {
  const page = await ambience({ "ambience/correct": mine() });
  const dark = item(page, "When it is dark: brighter light");
  assert.match(await dark.innerText(), /Welcome · learned/);
  await button(dark, "Never do this").click();
  await button(dark, "Unlearn").click();
  await unfold(page, "What it tries at first");
  await button(item(page, "When it is hot: a degree cooler"), "I like this").click();
  await unfold(page, "Tell it a wish");
  assert.doesNotMatch(await page.getByLabel("Occasion").innerText(), /wearable/);
  await page.getByLabel("Occasion").selectOption("While cooking");
  await page.getByLabel("Change", { exact: true }).selectOption("A breeze");
  await page.getByText("I like this").click();
  assert.deepEqual((await sent(page, "ambience/correct")).map(Object.values), [
    ["dark", "bright", -1],
    ["dark", "bright", null],
    ["hot", "cooler", 1],
    ["cooking", "breeze", 1],
  ]);
});

test("resetting and withdrawing ask first, and agreeing does not", async () => {
  const page = await ambience({ "ambience/reset": mine({ preferences: [] }), "residents/update": {} });
  await button(page, "Reset what it has learned").press("Enter");
  await page.getByRole("alertdialog").waitFor();
  await page.keyboard.press("Enter");
  await button(page, "Reset what it has learned").click();
  assert.deepEqual(await sent(page, "ambience/reset"), []);
  await button(page, "Erase for good").click();
  assert.deepEqual(await sent(page, "ambience/reset"), [{ resident_id: "ana" }]);

  await page.getByRole("switch", { name: "I agree to ambience" }).click();
  await answer(page, { "ambience/me": mine({ agreed: false, preferences: [] }) });
  await button(page, "Withdraw and erase").click();
  await page.getByRole("switch", { name: "I agree to ambience", checked: false }).click();
  assert.equal(await page.getByText("What it has learned about me").count(), 0);
  assert.deepEqual(
    await sent(page, "residents/update"),
    [false, true].map((agreed) => ({ consents: { ambience: agreed } })),
  );
});

test("a guardian chooses a ward's wearable, which waits for their word, and sees no preferences", async () => {
  const page = await ambience({ "ambience/wearable": mine({ preferences: null, awaiting_agreement: true }) });
  await button(page, "Kit").click();
  await unfold(page.getByRole("region", { name: "For Kit" }), "Choose sensors");
  await page.getByLabel("Heart rate", { exact: true }).selectOption("Watch pulse");
  await button(page, "Save").click();
  await page.getByText("Kit needs to say “Kokora, I agree”").waitFor();
  const wearable = { heart_rate: "sensor.pulse", variability: null, stress: null };
  assert.deepEqual(await last(page, "wearable"), { resident_id: "kit", ...wearable });
  assert.equal(await page.getByText("What it has learned about me").count(), 0);
  await answer(page, { "ambience/me kit": mine({ preferences: null, wearable, contested: true }) });
  await page.clock.fastForward("00:04");
  await page.getByText("it counts for neither").waitFor();
});

test("with everything unfolded it is accessible, and fits a small phone in Greek", async () => {
  const page = await settingUp({}, { language: "el", width: 320 });
  await page.locator("details").evaluateAll((all) => all.forEach((each) => (each.open = true)));
  await page.getByLabel("Σφυγμός", { exact: true }).waitFor();
  assert.equal(await page.locator("ha-card").evaluate((one) => one.scrollWidth - one.clientWidth), 0);
  assert.deepEqual(await violations(page), []);
});
