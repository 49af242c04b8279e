import assert from "node:assert/strict";
import { test } from "node:test";

import { household, MARKUP } from "./answers.js";
import { alert, circle, circles, OVER } from "./care-answers.js";
import { care, openTab, region, said } from "./care.js";
import { answer, button, push, sent, violations } from "./dashboard.js";

const tabs = (page) => page.locator(".tabs button").allInnerTexts();
const alerts = (...all) => ({ "care/alerts": { alerts: all } });
const AS_CARER = circles(circle({ id: "dora", name: "Dora", agreed: false, carers: [] }), circle({ role: "carer" }));
const SHARED = ["Reminders", "Day", "Alerts", "Profile"];

test("every tab is accessible, shows names as text, and fits a small phone in Greek", async () => {
  const open = alerts(alert({ words: [MARKUP] }), alert({ id: "a2", kind: "concern", turn: null }), OVER);
  for (const look of [{ language: "el", theme: "dark", width: 320 }, { width: 900 }]) {
    const page = await care(open, undefined, { ...look, headers: {} });
    await page.locator(".items").first().waitFor();
    for (const tab of await page.locator(".tabs button").all()) {
      await tab.click();
      for (const opener of ["[aria-expanded]", "button.add", "summary"]) {
        if (await page.locator(opener).count()) await page.locator(opener).first().click();
      }
      assert.equal(await page.locator("ha-card").evaluate((one) => one.scrollWidth - one.clientWidth), 0);
      assert.deepEqual(await violations(page), []);
    }
    assert.deepEqual([await page.locator("img[src=x]").count(), await page.evaluate(() => window.ran)], [0, undefined]);
  }
});

test("each role gets the tabs that the engine would answer, and a viewer can change nothing", async () => {
  const page = await care();
  await said(page, "not a medical device");
  assert.deepEqual(await tabs(page), [...SHARED, "Memories", "Choices"]);
  assert.deepEqual(await tabs(await care(AS_CARER)), SHARED);
  assert.deepEqual(await tabs(await care(circles(circle({ role: null, guardian: true })))), ["Choices"]);
  await said(await care(circles()), "Nobody has chosen you");

  const viewer = await care(circles(circle({ role: "viewer" })));
  await button(viewer, "Details: take my tablets").click();
  for (const tab of SHARED) {
    await openTab(viewer, tab);
    assert.equal(await viewer.locator(".columns").locator("input, select, textarea, [role=checkbox]").count(), 0);
    assert.equal(await button(viewer, /^(Add|Change|Delete|Remove|Choose)/).count(), 0);
  }
});

test("the resident can see all that carers see, and it leaves out what is theirs alone", async () => {
  const page = await care({}, "Profile");
  await region(page, "Drafts to approve").waitFor();
  await button(page, "See what my carers see").click();
  await said(page, "This is all that your carers see.");
  assert.deepEqual(await tabs(page), SHARED);
  assert.equal(await region(page, "Drafts to approve").count(), 0);
  await openTab(page, "Reminders");
  await said(page, "take my tablets");
  assert.equal(await page.getByText("buy Dora a present").count(), 0);
  await page.keyboard.press("Shift+Tab");
  await page.keyboard.press("Enter");
  await said(page, "buy Dora a present");
});

test("an emergency comes at once above any tab, and a carer acknowledges it", async () => {
  const page = await care(AS_CARER, "Profile");
  await answer(page, { ...alerts(alert({ words: ["Help, I have fallen."] })), "care/acknowledge": OVER });
  await push(page, household({}, { care: { emergency: { id: "a1", room: "kitchen", time: alert().time } } }));
  await said(page, "Help, I have fallen.");
  assert.match(await page.getByRole("alert").innerText(), /A call for help\s+Ana · Kitchen · 11:58/);
  await said(page, "To drop in, open Home Assistant at an https:// address.");
  await answer(page, alerts({ ...OVER, id: "a1" }));
  await button(page, "I’ll see to it").click();
  await page.locator("[data-alert]").waitFor({ state: "detached" });
  assert.deepEqual(await sent(page, "care/acknowledge"), [{ alert_id: "a1" }]);
  await openTab(page, "Alerts");
  await said(page, "Dora acknowledged it");
});

test("what is no emergency is found by asking, and a failure to ask is not taken for no alert", async () => {
  const page = await care();
  await said(page, "take my tablets");
  await answer(page, alerts(alert({ kind: "stillness", room: null, rooms: [], turn: null, may_drop_in: false })));
  await page.clock.runFor(31_000);
  await said(page, "since 11:58");
  await button(page, "I’m all right").waitFor();
  await answer(page, { "care/alerts": { code: "cannot_connect" } });
  await page.clock.runFor(31_000);
  await said(page, "there may be one that is not shown");
});

test("a housemate is told an emergency's room and time, and has nothing to press", async () => {
  const state = household({}, { care: { emergency: { id: "a1", room: "kitchen", time: alert().time } } });
  const page = await care({ ...circles(), ...alerts() }, undefined, { state });
  assert.match(await page.getByRole("alert").innerText(), /Help was called\s+Kitchen · 11:58/);
  assert.equal(await page.getByRole("button").count(), 0);
});

test("a carer drops in on a room that heard it, and leaving hangs up", async () => {
  const page = await care({ ...AS_CARER, ...alerts(alert({ rooms: ["living_room_2", "kitchen"] })) }, undefined, {
    headers: {},
  });
  const tell = (news) => page.evaluate((each) => window.server.calls.at(-1).send(each), news);
  const dropIn = async () => {
    await button(page, "Drop in: Kitchen").click();
    await page.locator("[data-stage=dialling]").waitFor();
  };
  await dropIn();
  await tell({ type: "refused", reason: "busy" });
  await said(page, "Another carer has already dropped in.");
  await button(page, "Close").click();
  await dropIn();
  await tell({ type: "open" });
  await page.waitForFunction(() => window.server.frames.length > 0);
  await button(page, "I’ll see to it").waitFor();
  await page.evaluate(() => window.card.remove());
  const { alert_id, room_id, left } = await page.evaluate(() => window.server.calls[1]);
  assert.deepEqual([alert_id, room_id, left], ["a1", "kitchen", true]);
});

test("the day shows unheard time as unheard, and trends do not take unknown for none", async () => {
  const page = await care({}, "Day");
  assert.deepEqual(await region(page, "The day’s outline").locator("li p").allInnerTexts(), [
    "Not listened to\n02:00–05:00",
    "Cooking\n08:10–08:40 · Kitchen",
    "Out\n10:00–11:30",
  ]);
  await button(page, "Earlier day").click();
  assert.equal((await sent(page, "care/day")).at(-1).date, "2026-03-08");
  assert.equal(await page.getByText("Cooking").count(), 0);
  await page.getByText("Day by day").click();
  assert.equal(
    await page
      .getByRole("row", { name: /^4 Mar/ })
      .getByLabel("Not known")
      .count(),
    4,
  );
  const days = [{ day: "2026-03-09", low: null, concerns: null, emergencies: 1, watched_hours: 0, active_hours: null }];
  await answer(page, { "care/trends": { days, routine: { days: 0, needs: 7 } } });
  await button(page, "30 days").click();
  await said(page, "0 of 7 days");
  assert.deepEqual(await region(page, "Trends").locator("li b").allInnerTexts(), ["Not known", "Not known", "1"]);
});
