import assert from "node:assert/strict";
import { test } from "node:test";
import { gzipSync } from "node:zlib";

import { household, MARKUP } from "./answers.js";
import { BUNDLE, CARDS, dashboard, emptyPage, loadBundle, push, startHomeAssistant, violations } from "./dashboard.js";

const NAMING = ["week", "trends", "privacy", "house", "me", "intercom", "ambience", "care", "today"];

async function unfold(page) {
  for (const summary of await page.locator("summary").all()) await summary.click();
}

/** The card's text, and every name that a screen reader is given. */
const spoken = (page) => page.locator("main").ariaSnapshot();

test("the bundle is under 150 kB gzipped", () => {
  assert.ok(gzipSync(BUNDLE).length < 150_000);
});

for (const card of CARDS) {
  test(`the ${card} card is accessible, shows names as text, and shows nothing stale`, async () => {
    const page = await dashboard(card, household());
    await unfold(page);
    assert.deepEqual(await violations(page), []);
    assert.equal((await spoken(page)).includes(MARKUP), NAMING.includes(card));
    assert.deepEqual([await page.locator("img").count(), await page.evaluate(() => window.ran)], [0, undefined]);
    await push(page, null);
    assert.match(await page.getByRole("status").innerText(), /cannot be reached/);
    assert.doesNotMatch(await spoken(page), /onerror|Green/);
  });

  test(`the ${card} card fits a small phone in Greek, in the dark`, async () => {
    const page = await dashboard(card, household(), { language: "el", theme: "dark", width: 320 });
    await unfold(page);
    assert.match(await page.getByRole("heading", { level: 2 }).innerText(), /^[\p{Script=Greek} ]+$/u);
    assert.equal(await page.locator("ha-card").evaluate((one) => one.scrollWidth - one.clientWidth), 0);
    assert.deepEqual(await violations(page), []);
  });
}

test("every card has a preview, a size and an editor that passes changes on", async () => {
  const page = await dashboard("lamps", household());
  const found = await page.evaluate(async () => {
    const all = {};
    for (const { type, preview, name, description } of window.customCards) {
      const card = document.createElement(type);
      const editor = Object.assign(card.constructor.getConfigElement(), { hass: window.card.hass });
      editor.setConfig({ type, ...card.constructor.getStubConfig() });
      await document.body.appendChild(editor).updateComplete;
      const form = editor.shadowRoot.querySelector("ha-form");
      editor.addEventListener("config-changed", ({ detail }) => {
        const offered = Boolean(preview && name && description && card.getGridOptions().columns && card.getCardSize());
        all[type] = [offered, form.schema.map(form.computeLabel), detail.config.title];
      });
      form.dispatchEvent(new CustomEvent("value-changed", { detail: { value: { ...form.data, title: "Home" } } }));
    }
    return all;
  });
  const options = {
    trends: ["Weeks shown at first"],
    today: ["Whose day (their calendars are chosen in the Care card)", "People to show (everyone, if none)"],
  };
  const fields = (card) => ["Title", ...(options[card] ?? [])];
  assert.deepEqual(
    found,
    Object.fromEntries(CARDS.map((card) => [`homesense-${card}-card`, [true, fields(card), "Home"]])),
  );
});

test("the strategy is offered, and lays out every card once", async () => {
  const page = await dashboard("lamps", household(), { language: "el" });
  const [offer, { views }] = await page.evaluate(() => [
    { ...window.customStrategies[0] },
    customElements.get("ll-strategy-dashboard-homesense").generate({}, window.card.hass),
  ]);
  assert.deepEqual([offer.type, offer.strategyType, offer.name], ["homesense", "dashboard", "HomeSense"]);
  assert.deepEqual(
    views.map((view) => view.title),
    ["Εβδομάδα", "Τάσεις", "Σπίτι", "Εγώ", "Ρωτήστε", "Κλήσεις", "Ατμόσφαιρα", "Φροντίδα", "Σήμερα"],
  );
  const laid = views.flatMap((view) => view.sections.flatMap((section) => section.cards.map((card) => card.type)));
  assert.deepEqual(laid.sort(), CARDS.map((card) => `custom:homesense-${card}-card`).sort());
});

test("a page that holds an earlier release's card gets the new ones", async () => {
  const page = await emptyPage();
  await page.evaluate(() => customElements.define("homesense-lamps-card", class extends HTMLElement {}));
  await loadBundle(page);
  await startHomeAssistant(page);
  await page.waitForFunction(() => customElements.get("ll-strategy-dashboard-homesense"));
  assert.equal(await page.evaluate(() => window.customCards.length), CARDS.length - 1);
});
