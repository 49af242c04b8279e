import assert from "node:assert/strict";
import { test } from "node:test";

import { household, lamp } from "./answers.js";
import { button, dashboard, emptyPage, loadBundle, push, startHomeAssistant } from "./dashboard.js";

const labels = (page) => page.locator("[data-lamp]").evaluateAll((all) => all.map((one) => one.ariaLabel));
const colours = (page) => page.locator("[data-lamp]").evaluateAll((all) => all.map((one) => one.dataset.state));

const GREY = {
  warmth: lamp("grey", "too_few_exchanges", 5, 2),
  joy: lamp("grey", "too_few_days", 8, 1),
  withdrawal: lamp("grey", "cannot_judge"),
  tension: lamp("grey", "none_heard_yet"),
};

test("lit lamps say in words what their colour means", async () => {
  const page = await dashboard("lamps", household());
  assert.deepEqual(await labels(page), [
    "Warmth: Present. Care and kindness were heard. Green lamp",
    "Joy: Present. Shared fun was heard. Green lamp",
    "Withdrawal: Low. Green means little shutting out. Green lamp",
    "Tension: Worth noticing. Some friction was heard. Amber lamp",
  ]);
  assert.match(await page.locator(".span").innerText(), /^2\s?–\s?8 Mar$/);
  assert.equal(await page.locator("[data-status]").count(), 0);
});

test("grey lamps say what is missing", async () => {
  const page = await dashboard("lamps", household(GREY));
  assert.deepEqual(await labels(page), [
    "Warmth: Too little heard. 5 of 8 conversations so far. Grey lamp",
    "Joy: Too little heard. Talk on 1 of the 3 days needed. Grey lamp",
    "Withdrawal: Cannot tell. Not yet readable in your language. Grey lamp",
    "Tension: None heard yet. There may be some it missed. Grey lamp",
  ]);
  await push(page, household({ warmth: lamp("grey", "a_reason_from_a_newer_engine") }));
  assert.equal((await labels(page))[0], "Warmth: Not known. Grey lamp");
});

test("a pause shows its end in the user's time zone", async () => {
  const page = await dashboard("lamps", household({}, { pause: { paused: true, until: "2026-03-08T19:30:00Z" } }));
  assert.match(await page.getByRole("status").innerText(), /paused until Sun,? 8 Mar.*21:30/);
  await push(page, household({}, { pause: { paused: true, until: null } }));
  assert.match(await page.getByRole("status").innerText(), /until someone resumes it/);
});

test("no lamp stays lit while the engine is unreachable", async () => {
  const page = await dashboard("lamps", household());
  await push(page, null);
  await page.locator("[data-status=unreachable]").waitFor();
  assert.deepEqual(await colours(page), ["grey", "grey", "grey", "grey"]);
  await push(page, household({}, { broker: false }));
  await page.locator("[data-status=no-broker]").waitFor();
  assert.deepEqual(await colours(page), ["green", "green", "green", "amber"]);
});

test("the card recovers when Home Assistant restarts and loads the integration late", async () => {
  const page = await dashboard("lamps", household());
  await page.evaluate(() => {
    window.server.subscribers.clear();
    window.server.loaded = false;
    window.server.fire("disconnected");
    window.server.fire("ready");
  });
  await page.locator("[data-status=unreachable]").waitFor();
  await page.evaluate(() => (window.server.loaded = true));
  await page.locator("[data-lamp=warmth][data-state=green]").waitFor();
  assert.equal(await page.evaluate(() => window.server.subscribers.size), 1);
});

test("the card subscribes only while it is on the page", async () => {
  const page = await dashboard("lamps", household());
  await page.evaluate(() => window.card.remove());
  assert.equal(await page.evaluate(() => window.server.subscribers.size), 0);
  await page.evaluate(() => document.body.append(window.card));
  assert.equal(await page.evaluate(() => window.server.subscribers.size), 1);
});

test("the bundle waits for Home Assistant and can be loaded twice", async () => {
  const page = await emptyPage();
  const errors = [];
  page.on("pageerror", (error) => errors.push(error));
  await loadBundle(page);
  await loadBundle(page);
  assert.equal(await page.evaluate(() => Boolean(customElements.get("homesense-lamps-card"))), false);
  await startHomeAssistant(page);
  assert.equal(await page.evaluate(() => window.customCards.length), 12);
  assert.deepEqual(errors, []);
});

test("a title is shown as text, and must be text", async () => {
  const page = await dashboard("lamps", household(), { config: { title: "<b>Us</b>" } });
  assert.equal(await page.getByRole("heading").innerText(), "<b>Us</b>");
  await assert.rejects(
    page.evaluate(() => window.card.setConfig({ title: 7 })),
    /must be text/,
  );
});

test("a lamp says why, by keyboard too", async () => {
  const page = await dashboard(
    "lamps",
    household({ tension: { ...lamp("amber"), baseline: 0.1, trend: "higher" }, joy: GREY.joy }),
  );
  await button(page, /^Tension/).press("Enter");
  assert.match(
    await page.getByRole("region", { name: "Tension" }).innerText(),
    /at 0.30.*below 0.15.*more than our usual 0.10/,
  );
  await button(page, /^Joy/).click();
  assert.match(
    await page.getByRole("region", { name: "Joy" }).innerText(),
    /needs 8 conversations on 3 different days/,
  );
  await button(page, /^Joy/).click();
  assert.equal(await page.getByRole("region").count(), 0);
});

test("earlier weeks are a swipe or a press away, and the card returns by itself", async () => {
  const page = await dashboard("lamps", household());
  await page.getByText("Connection: 6.5 out of 10").waitFor();
  await page.mouse.move(50, 150);
  await page.mouse.down();
  await page.mouse.move(150, 150);
  await page.mouse.up();
  assert.deepEqual(await colours(page), ["green", "amber", "green", "amber"]);
  assert.equal(await page.getByRole("region").count(), 0);
  await button(page, "Earlier week").click();
  assert.deepEqual(await colours(page), ["grey", "grey", "grey", "grey"]);
  await button(page, "Earlier week").click();
  assert.ok(await button(page, "Earlier week").isDisabled());
  await page.clock.fastForward("03:00");
  assert.match(await page.locator(".span").innerText(), /^2\s?–\s?8 Mar$/);
});

for (const [width, rows] of [
  [280, 2],
  [1000, 1],
]) {
  test(`at ${width} pixels the lamps fit in ${rows} row(s)`, async () => {
    const page = await dashboard("lamps", household(GREY), { width });
    const boxes = await page
      .locator("[data-lamp]")
      .evaluateAll((all) => all.map((one) => [one.getBoundingClientRect().top, one.scrollWidth - one.clientWidth]));
    assert.equal(new Set(boxes.map(([top]) => top)).size, rows);
    assert.ok(boxes.every(([, overflow]) => overflow === 0));
  });
}
