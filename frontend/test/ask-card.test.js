import assert from "node:assert/strict";
import { test } from "node:test";

import { household, MARKUP } from "./answers.js";
import { answer, button, dashboard, push, sent, violations } from "./dashboard.js";

const row = (day, rest = {}) => ({
  start: `2026-03-0${day}T12:00:00.000+02:00`,
  end: `2026-03-0${day}T12:05:00.000+02:00`,
  kind: "quarrel",
  people: ["Ana", MARKUP],
  rooms: ["Kitchen"],
  quotes: [],
  ...rest,
});

const YES = {
  verdict: "yes",
  answer: `Yes. ${MARKUP}`,
  evidence: [
    row(5, { quotes: [{ speaker: null, text: `Two  spaces, ${MARKUP}` }] }),
    ...[2, 3, 4, 6, 7, 8].map((day) => row(day)),
  ],
  span: { first_day: "2026-03-02", last_day: "2026-03-08", heard: 0.62 },
  versus: null,
  language: "en",
  context: "the plan",
  suggestions: [],
};

async function ask(page, question) {
  await page.getByRole("textbox").fill(question);
  await page.keyboard.press("Enter");
}

async function asked(reply = YES, look = {}) {
  const page = await dashboard("ask", household(), { answers: { ask: reply }, ...look });
  await ask(page, " Did we argue? ");
  await page.locator("[data-verdict]").waitFor();
  return page;
}

test("an answer has its verdict, its evidence on the household's clock, exact quotes, and what was not heard", async () => {
  const page = await asked();
  assert.equal(await page.locator("[data-verdict]").innerText(), "Yes");
  assert.equal(await page.locator(".reply p").innerText(), YES.answer);
  assert.equal(await page.locator("q").innerText(), YES.evidence[0].quotes[0].text);
  assert.match(
    await page.getByRole("listitem").first().innerText(),
    /^A quarrel\nThu,? 5 Mar 2026, 12:00–12:05 · Ana, <img.* · Kitchen/,
  );
  assert.equal(
    await page
      .locator(".line i")
      .first()
      .evaluate((mark) => mark.style.left),
    "50%",
  );
  await page.getByText("Only about 60% was heard. The rest is not known.").waitFor();
  await button(page, "Show 2 more").click();
  assert.equal(await page.getByRole("listitem").count(), 7);
  assert.deepEqual([await page.locator("img").count(), await violations(page)], [0, []]);
});

test("a comparison has a line for each side, and fits a small phone in Greek, in the dark", async () => {
  const versus = { span: { first_day: "2026-02-23", last_day: "2026-03-01", heard: 1 } };
  const week = row(1, { kind: "week", start: "2026-02-23T00:00:00.000+02:00", end: "2026-03-02T00:00:00.000+02:00" });
  const page = await asked({ ...YES, versus, evidence: [week, row(3)] }, { language: "el", theme: "dark", width: 320 });
  assert.deepEqual(await page.locator(".line").evaluateAll((all) => all.map((each) => each.children.length)), [1, 1]);
  assert.match(await page.getByRole("listitem").first().innerText(), /23 Φεβ.*1 Μαρ 2026/);
  assert.equal(await page.locator("ha-card").evaluate((one) => one.scrollWidth - one.clientWidth), 0);
  assert.deepEqual(await violations(page), []);
});

test("a follow-up carries the last answer's context, until that is cleared", async () => {
  const page = await asked();
  await button(page, "And the week before?").click();
  await page.locator(".reply:focus [data-verdict]").waitFor();
  await button(page, "Clear").click();
  await button(page, "How was last week?").click();
  const from = { language: "en-GB", locale: "en-GB" };
  assert.deepEqual(await sent(page, "ask"), [
    { question: "Did we argue?", ...from },
    { question: "And the week before?", context: "the plan", ...from },
    { question: "How was last week?", ...from },
  ]);
});

test("a question that is refused or fails stays to be put again", async () => {
  const page = await asked({ ...YES, verdict: "refused", evidence: [], span: null, suggestions: ["Did we laugh?"] });
  await button(page, "Did we laugh?").waitFor();
  await answer(page, { ask: { code: "cannot_connect" } });
  await page.keyboard.press("Enter");
  await page.getByRole("alert").waitFor();
  assert.equal((await page.getByRole("textbox").inputValue()).trim(), "Did we argue?");
});

test("an answer goes after three minutes left alone, with whatever was typed", async () => {
  const page = await asked();
  await page.clock.fastForward("02:00");
  await page.keyboard.type("And with Kit");
  await page.clock.fastForward("02:00");
  assert.equal(await page.locator("q").count(), 1);
  await page.clock.fastForward("01:02");
  await button(page, "How was last week?").waitFor();
  assert.deepEqual([await page.locator("q, h3").count(), await page.getByRole("textbox").inputValue()], [0, ""]);
});

test("an answer does not outlast the card's place on the page or the engine, even if it comes late", async () => {
  const page = await asked();
  await page.evaluate(() => document.querySelector("main").append(window.card));
  await button(page, "How was last week?").waitFor();
  await page.evaluate(() => void (window.server.answers.ask = new Promise((give) => (window.give = give))));
  await ask(page, "Did we laugh?");
  await page.getByText("Looking…").waitFor();
  await push(page, null);
  await push(page, household());
  await page.evaluate((late) => window.give(late), YES);
  await button(page, "How was last week?").waitFor();
  assert.equal(await page.locator("q, h3").count(), 0);
});
