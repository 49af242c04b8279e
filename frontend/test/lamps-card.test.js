import assert from "node:assert/strict";
import { after, afterEach, before, test } from "node:test";

import { dashboard, emptyPage, household, lamp, launch, loadBundle, startHomeAssistant } from "./dashboard.js";

let browser;
before(async () => (browser = await launch()));
afterEach(() => Promise.all(browser.contexts().map((context) => context.close())));
after(() => browser.close());

const labels = (page) => page.locator("[data-lamp]").evaluateAll((all) => all.map((one) => one.ariaLabel));
const colours = (page) => page.locator("[data-lamp]").evaluateAll((all) => all.map((one) => one.dataset.state));
const push = (page, state) => page.evaluate((next) => window.server.push(next), state);

const GREY = {
  warmth: lamp("grey", "too_few_exchanges", 5, 2),
  joy: lamp("grey", "too_few_days", 8, 1),
  withdrawal: lamp("grey", "cannot_judge"),
  tension: lamp("grey", "none_heard_yet"),
};

test("lit lamps say in words what their colour means", async () => {
  const page = await dashboard(browser, household());
  assert.deepEqual(await labels(page), [
    "Warmth: Present. Green lamp. Care and kindness were heard",
    "Joy: Present. Green lamp. Shared fun was heard",
    "Withdrawal: Low. Green lamp. Green means little shutting out",
    "Tension: Worth noticing. Amber lamp. Some friction was heard",
  ]);
  assert.match(await page.locator(".span").innerText(), /^2\s?–\s?8 Mar$/);
  assert.equal(await page.locator("[data-status]").count(), 0);
});

test("grey lamps say what is missing", async () => {
  const page = await dashboard(browser, household(GREY));
  assert.deepEqual(await labels(page), [
    "Warmth: Too little heard. Grey lamp. 5 of 8 conversations so far",
    "Joy: Too little heard. Grey lamp. Talk on 1 of the 3 days needed",
    "Withdrawal: Cannot tell. Grey lamp. Not yet readable in your language",
    "Tension: None heard yet. Grey lamp. There may be some it missed",
  ]);
  await push(page, household({ warmth: lamp("grey", "a_reason_from_a_newer_engine") }));
  assert.equal((await labels(page))[0], "Warmth: Not known. Grey lamp");
});

test("a pause shows its end in the user's time zone", async () => {
  const page = await dashboard(browser, household({}, { pause: { paused: true, until: "2026-03-08T19:30:00Z" } }));
  assert.match(await page.getByRole("status").innerText(), /paused until Sun,? 8 Mar.*21:30/);
  await push(page, household({}, { pause: { paused: true, until: null } }));
  assert.match(await page.getByRole("status").innerText(), /until someone resumes it/);
});

test("no lamp stays lit while the engine is unreachable", async () => {
  const page = await dashboard(browser, household());
  await push(page, null);
  await page.locator("[data-status=unreachable]").waitFor();
  assert.deepEqual(await colours(page), ["grey", "grey", "grey", "grey"]);
  await push(page, household({}, { broker: false }));
  await page.locator("[data-status=no-broker]").waitFor();
  assert.deepEqual(await colours(page), ["green", "green", "green", "amber"]);
});

test("the card recovers when Home Assistant restarts and loads the integration late", async () => {
  const page = await dashboard(browser, household());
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
  const page = await dashboard(browser, household());
  await page.evaluate(() => window.card.remove());
  assert.equal(await page.evaluate(() => window.server.subscribers.size), 0);
  await page.evaluate(() => document.body.append(window.card));
  assert.equal(await page.evaluate(() => window.server.subscribers.size), 1);
});

test("the bundle waits for Home Assistant and can be loaded twice", async () => {
  const page = await emptyPage(browser);
  const errors = [];
  page.on("pageerror", (error) => errors.push(error));
  await loadBundle(page);
  await loadBundle(page);
  assert.equal(await page.evaluate(() => Boolean(customElements.get("homesense-lamps-card"))), false);
  await startHomeAssistant(page);
  assert.equal(await page.evaluate(() => window.customCards.length), 1);
  assert.deepEqual(errors, []);
});

test("a title is shown as text, and must be text", async () => {
  const page = await dashboard(browser, household(), { config: { title: "<b>Us</b>" } });
  assert.equal(await page.getByRole("heading").innerText(), "<b>Us</b>");
  await assert.rejects(page.evaluate(() => window.card.setConfig({ title: 7 })), /must be text/);
});

test("the editor passes on a changed title", async () => {
  const page = await dashboard(browser, household());
  const changed = await page.evaluate(async () => {
    const editor = window.card.constructor.getConfigElement();
    editor.setConfig(window.card.constructor.getStubConfig());
    document.body.append(editor);
    await editor.updateComplete;
    const form = editor.shadowRoot.querySelector("ha-form");
    return new Promise((resolve) => {
      editor.addEventListener("config-changed", (event) => resolve([form.data, event.detail.config]));
      form.dispatchEvent(new CustomEvent("value-changed", { detail: { value: { title: "Home" } } }));
    });
  });
  assert.deepEqual(changed, [{ title: "Our week" }, { title: "Home" }]);
});

for (const [width, rows] of [
  [280, 2],
  [1000, 1],
]) {
  test(`at ${width} pixels the lamps fit in ${rows} row(s)`, async () => {
    const page = await dashboard(browser, household(GREY), { width });
    const boxes = await page
      .locator("[data-lamp]")
      .evaluateAll((all) => all.map((one) => [one.getBoundingClientRect().top, one.scrollWidth - one.clientWidth]));
    assert.equal(new Set(boxes.map(([top]) => top)).size, rows);
    assert.ok(boxes.every(([, overflow]) => overflow === 0));
  });
}
