import assert from "node:assert/strict";
import { test } from "node:test";

import { household } from "./answers.js";
import { at, listed, mark, occasion, reminder, TABLETS } from "./care-answers.js";
import { accepting, add, care, changes, field, openTab, said, turn } from "./care.js";
import { answer, button, push, sent } from "./dashboard.js";

const text = (page) => field(page, "A reminder to…");

test("each reminder says what completed it, and no record is not told as not done", async () => {
  const done = (id, how) => reminder(id, id, { status: "done", record: [occasion(at("18:00"), how)] });
  const page = await care(
    listed(
      TABLETS,
      done("unsure", mark("voice", "11:00", { sure: false })),
      done("sensed", mark("entity", "11:00", { by: "Pill box" })),
      done("ticked", mark("card", "11:00", { by: "Dora" })),
      reminder("missed", "ποτίσω τα φυτά", { status: "missed" }),
    ),
  );
  await said(page, "να ποτίσω τα φυτά");
  await said(page, "Mon Wed Fri, 08:00");
  assert.deepEqual(await page.locator(".status").allInnerTexts(), [
    "Nothing was recorded",
    "A voice that was probably Ana’s said so (today, 11:00)",
    "Only a sensor showed it: Pill box (today, 11:00)",
    "Dora ticked it (today, 11:00)",
    "Ana said so (today, 08:02)",
  ]);
});

test("a reminder is made once, though the connection drops and Save is pressed twice", async () => {
  const page = await care({ "care/reminders/add": { code: "invalid", translation_placeholders: { detail: "No." } } });
  await button(page, "Add a reminder").click();
  await page.keyboard.type("κλειδώσω");
  await field(page, "Time").fill("21:30");
  await button(page, "Sun").click();
  await page.getByText("More choices").click();
  await field(page, "A device that shows it was done").selectOption("Front door");
  await turn(page, "Private");
  await push(page, null);
  await push(page, household());
  await openTab(page, "Day");
  await openTab(page, "Reminders");
  await button(page, "Save").click();
  await said(page, "That was not accepted. No.");
  assert.equal(await text(page).inputValue(), "κλειδώσω");
  await answer(page, accepting("care/reminders/add"));
  await button(page, "Save").evaluate((save) => [save.click(), save.click()]);
  await button(page, "Add a reminder").waitFor();
  assert.deepEqual((await sent(page, "care/reminders/add")).slice(1), [
    {
      resident_id: "ana",
      text: "κλειδώσω",
      language: "el",
      when: { kind: "daily", time: "21:30", days: [0, 1, 2, 3, 4, 5] },
      done_when: { entity_id: "lock.front", state: "locked" },
      private: true,
    },
  ]);
});

test("a change sends only what was changed, a tick can be taken back, and deleting asks first", async () => {
  const accepted = accepting(...["update", "tick", "remove", "sources"].map((each) => `care/reminders/${each}`));
  const page = await care(accepted);
  await page.getByRole("checkbox", { name: "take my tablets", checked: true }).click();
  await button(page, "Details: take my tablets").click();
  await button(page, "Change").click();
  await text(page).fill("take the blue one");
  await button(page, "Save").click();
  await button(page, "Change").click();
  await field(page, "When").selectOption("In a room");
  await button(page, "Save").click();
  for (const answering of ["Enter", "Tab"]) {
    await button(page, "Delete: take my tablets").click();
    await page.keyboard.press(answering);
  }
  await page.keyboard.press("Enter");
  await button(page, "Choose").click();
  assert.deepEqual(await field(page, "Add a door").locator("option").allInnerTexts(), ["Choose…", "Back door"]);
  await add(page, "Add a calendar", "Nurses");
  const one = { resident_id: "ana", reminder_id: "r1" };
  assert.deepEqual(await changes(page, accepted), [
    ["care/reminders/tick", { ...one, done: false }],
    ["care/reminders/update", { ...one, text: "take the blue one", language: "en", medicine: true }],
    ["care/reminders/update", { ...one, when: { kind: "room", room: "kitchen", repeat: true } }],
    ["care/reminders/remove", one],
    ["care/reminders/sources", { resident_id: "ana", calendars: ["calendar.ana", "calendar.nurses"] }],
  ]);
});
