import assert from "node:assert/strict";
import { test } from "node:test";

import { household } from "./answers.js";
import { TODAY } from "./care-answers.js";
import { region, said } from "./care.js";
import { answer, dashboard, push, sent } from "./dashboard.js";

const lines = async (page, name) =>
  (await region(page, name).locator("li").allInnerTexts()).map((each) => each.split(/\n+/));
const today = (change) => ({ "care/today": { ...TODAY, ...change } });

test("it gives the household's day, with reminders and events in order and a visit only once", async () => {
  const page = await dashboard("today", household());
  await said(page, "Monday afternoon");
  assert.deepEqual(await lines(page, "What is next"), [
    ["Now", "Have lunch"],
    ["18:00", "Water the roses"],
    ["19:30", "Choir", "The hall"],
    ["Tomorrow", "Market day"],
  ]);
  assert.deepEqual(await lines(page, "Who is coming"), [["15:00", "Dora visits"]]);
  assert.deepEqual((await lines(page, "Where everyone is")).at(-1), ["K", "Kit", "Not known"]);
});

test("an empty list is a free day only if every calendar answered", async () => {
  const empty = { coming: [], next: [], reminders: null };
  const page = await dashboard("today", household(), { answers: today(empty) });
  await said(page, "No visit is in the calendar");
  for (const [change, text] of [
    [{ unavailable: 1 }, "A calendar did not answer"],
    [{ calendars: 0 }, "No calendar has been chosen"],
  ]) {
    await answer(page, today({ ...empty, ...change }));
    await page.clock.runFor(61_000);
    await said(page, text);
    assert.equal(await page.getByText("is in the calendar").count(), 0);
  }
});

test("the date turns at the household's midnight, with or without an engine", async () => {
  const page = await dashboard("today", household());
  await push(page, null);
  await page.clock.fastForward("12:01:00");
  await said(page, "Very early on Tuesday");
  await said(page, "10 March 2026");
});

test("the options choose whose day it is and who is shown, and no picture comes from outside", async () => {
  const family = TODAY.family.map((each) => ({ ...each, picture: "//pictures.test/face.png" }));
  const config = { resident: "kit", people: ["person.dora"] };
  const page = await dashboard("today", household(), { config, answers: today({ family }) });
  assert.deepEqual(await lines(page, "Where everyone is"), [["D", "Dora", "Work"]]);
  assert.deepEqual(await sent(page, "care/today"), [{ resident_id: "kit" }]);
  await assert.rejects(
    page.evaluate(() => window.card.setConfig({ people: "person.dora" })),
    /the people a list/,
  );
  await page.evaluate(() =>
    document.body.append(Object.assign(window.card.constructor.getConfigElement(), { hass: window.card.hass })),
  );
  const offered = await page.locator("ha-form").evaluate((form) => form.schema[1].selector.select.options);
  assert.deepEqual(
    offered.map((each) => each.value),
    ["ana", "kit"],
  );
});
