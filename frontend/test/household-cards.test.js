import assert from "node:assert/strict";
import { test } from "node:test";

import { ANSWERS, household, lamp, MARKUP, PROGRESS, room } from "./answers.js";
import { answer, button, dashboard, push, sent } from "./dashboard.js";

const FIRST_DAYS = { ...PROGRESS, since: "2026-03-09", lit: false, earliest: "2026-03-12" };

test("the week prints the report alone, runs none of it, and holds one's own part only on request", async () => {
  const page = await dashboard("week", household());
  assert.equal(await page.getByRole("listitem").count(), 3);
  const printed = async () => {
    await button(page, "Print").click();
    return page.frameLocator("iframe").locator("h1").textContent();
  };
  assert.equal(await printed(), "For everyone");
  assert.deepEqual([await page.evaluate(() => window.ran), await sent(page, "report/own")], [undefined, []]);
  await page.getByText("Read the whole report").click();
  await page.getByRole("switch", { name: "Include my own part" }).click();
  await page.getByText(`You and ${MARKUP}`).waitFor();
  assert.equal(await printed(), "Just for Ana");
});

test("the week turns back as far as the record goes", async () => {
  const page = await dashboard("week", household());
  assert.ok(await button(page, "Later week").isDisabled());
  await button(page, "Earlier week").click();
  assert.deepEqual(await sent(page, "report/household"), [{}, { week: "2026-03-01" }]);
  assert.ok(await button(page, "Earlier week").isDisabled());
});

test("before the first report the week says when it comes", async () => {
  const page = await dashboard("week", household(), { answers: { progress: FIRST_DAYS } });
  await page.getByText(/The first report comes on Monday,? 16 March/).waitFor();
  assert.equal(await page.getByRole("listitem").count(), 0);
});

test("no trend line crosses an unheard week, and the keyboard reads each week", async () => {
  const page = await dashboard("trends", household(), { config: { weeks: 26 } });
  const chart = page.getByRole("img", { name: "Joy: known for 3 of 4 weeks" });
  assert.deepEqual(await Promise.all([".line", ".gap", ".dot"].map((part) => chart.locator(part).count())), [2, 1, 3]);
  const slider = page.getByRole("slider", { name: "Week" });
  await slider.press("ArrowLeft");
  assert.match(await slider.getAttribute("aria-valuetext"), /23 Feb.*Joy: 0.30, Amber lamp/);
  await slider.press("ArrowLeft");
  assert.match(await slider.getAttribute("aria-valuetext"), /Connection: Not known. Warmth: Not known/);
  assert.equal(await page.getByRole("cell", { name: "Not listened to" }).count(), 7);
  await button(page, "5 years").click();
  assert.deepEqual(await sent(page, "trends/household"), [{ weeks: 26 }, { weeks: 260 }]);
  await assert.rejects(
    page.evaluate(() => window.card.setConfig({ weeks: 0 })),
    /from 1 to 520/,
  );
});

test("a pair is shown on request, and a wall tablet is offered none", async () => {
  const page = await dashboard("trends", household());
  await button(page, `Me and ${MARKUP}`).click();
  await page.getByText("3 out of 10").waitFor();
  const tablet = await dashboard("trends", household(), { answers: { "trends/own": undefined } });
  await tablet.getByText("6.5 out of 10").waitFor();
  assert.equal(await tablet.getByRole("alert").or(button(tablet, "Everyone")).count(), 0);
});

test("a card whose answer failed says so, and tries again", async () => {
  const page = await dashboard("trends", household(), { answers: { "trends/household": { code: "failed" } } });
  await page.getByRole("alert").waitFor();
  await answer(page, ANSWERS);
  await page.clock.fastForward("00:11");
  await page.getByRole("slider").waitFor();
});

test("the big button pauses, counts down and resumes", async () => {
  const page = await dashboard("privacy", household());
  await button(page, "Pause listening for 1 hour").click();
  await button(page, "Pause for 3 hours").click();
  await push(page, household({}, { pause: { paused: true, until: "2026-03-09T13:00:00Z" } }));
  await page.clock.pauseAt(new Date("2026-03-09T12:57:54.500Z"));
  await page.clock.runFor(1000);
  assert.equal(await page.getByRole("timer").innerText(), "02:05");
  await button(page, "Resume listening").click();
  assert.deepEqual(
    (await sent(page, "call_service")).map((each) => [each.service, each.service_data]),
    [
      ["pause", {}],
      ["pause", { duration: { minutes: 180 } }],
      ["resume", {}],
    ],
  );
});

test("a room's mode goes to its own entity, and shows only once the engine has it", async () => {
  const page = await dashboard("privacy", household());
  const kitchen = page.getByRole("group", { name: "Kitchen mode" });
  await answer(page, { call_service: { code: "not_allowed" } });
  await button(kitchen, "Off").click();
  await page.getByRole("alert").waitFor();
  assert.deepEqual((await sent(page, "call_service"))[0].service_data, { entity_id: "select.renamed", option: "off" });
  assert.equal(await kitchen.getByRole("button", { pressed: true }).innerText(), "Full");
  await push(page, household({}, { rooms: [room("kitchen", "Kitchen", "off", "full")] }));
  await page.getByText("“Full” waits for those whose room it is").waitFor();
});

test("the spoken pause can be tried", async () => {
  const trial = { running: true, caught: 0 };
  const page = await dashboard("privacy", household(), {
    answers: { "name_trial/start": trial, "name_trial/get": trial },
  });
  await button(page, "Try it").click();
  await page.getByText("Say “Kokora, stop” now").waitFor();
  await answer(page, { "name_trial/get": { ...trial, caught: 1 } });
  await page.clock.fastForward("00:03");
  await page.getByText("It was heard.").waitFor();
});

test("the house shows each sentinel's health, and its day can be filtered", async () => {
  const page = await dashboard("house", household());
  const health = () => page.locator("[data-health]").evaluateAll((all) => all.map((one) => one.dataset.health));
  const lanes = () => page.getByRole("img").evaluateAll((all) => all.map((one) => one.ariaLabel));
  assert.deepEqual(await health(), ["listening", "offline"]);
  assert.deepEqual(await lanes(), [
    "Listened: 02:00–12:00",
    "Cooking: 07:00–09:00",
    "Laughter: 08:00–09:00",
    "Listened: none",
  ]);
  await button(page, "Kitchen").click();
  await button(page, "Cooking").click();
  assert.deepEqual(await lanes(), ["Listened: 02:00–12:00", "Laughter: 08:00–09:00"]);
  await button(page, "Earlier day").click();
  assert.deepEqual(await sent(page, "house/day"), [{}, { day: "2026-03-08" }]);
  await push(page, household({}, { problems: [{ kind: "sentinel_deaf", subject: "Kitchen sentinel" }] }));
  assert.deepEqual(await health(), ["deaf", "offline"]);
});

test("the first week shows what was heard, and leaves the dashboard once the lamps have lit", async () => {
  const grey = lamp("grey", "too_few_exchanges", 5, 2);
  const unlit = household({ warmth: grey, joy: grey, withdrawal: grey, tension: grey });
  const page = await dashboard("first-week", unlit, { answers: { progress: FIRST_DAYS }, within: "hui-card" });
  await page.getByText(/can light on Thursday,? 12 March at the earliest/).waitFor();
  await page.getByRole("progressbar", { name: "5 of 8 conversations" }).waitFor();
  await answer(page, { progress: PROGRESS });
  await push(page, household());
  await page.locator("ha-card").waitFor({ state: "hidden" });
  await page.evaluate(() => (window.card.preview = true));
  await page.getByText("only while you edit").waitFor();
});
