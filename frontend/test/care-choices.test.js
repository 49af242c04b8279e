import assert from "node:assert/strict";
import { test } from "node:test";

import { household, MARKUP } from "./answers.js";
import { circle, circles, OLLAMA } from "./care-answers.js";
import { accepting, add, care, changes, field, said, turn } from "./care.js";
import { answer, button, dashboard, push, sent } from "./dashboard.js";

const as = (role) => (name) => ({ person: `person.${name}`, role });
const [carer, viewer] = [as("carer"), as("viewer")];

test("care is agreed to with one press, and stopped only after a question", async () => {
  const page = await care({ ...circles(circle({ agreed: false, carers: [] })), ...accepting("residents/update") });
  await said(page, "Care is off until you agree");
  await button(page, "Choices").click();
  await answer(page, circles(circle({ carers: [] })));
  await turn(page, "I agree to care");
  await said(page, "There is no carer");
  await turn(page, "I agree to care");
  assert.equal((await sent(page, "residents/update")).length, 1);
  await button(page, "Stop care").click();
  assert.deepEqual(
    (await sent(page, "residents/update")).map((each) => each.consents),
    [{ care: true }, { care: false }],
  );
});

test("carers are added, ordered, made viewers, removed and chosen", async () => {
  const page = await care(accepting("care/update"), "Choices");
  assert.deepEqual(await field(page, "Add a carer").locator("option").allInnerTexts(), ["Choose…", "Eli"]);
  await add(page, "Add a carer", "Eli");
  await button(page, `Alert ${MARKUP} earlier`).click();
  await button(page.getByRole("group", { name: "Role of Dora" }), "Viewer").click();
  await button(page, "Remove: Dora").click();
  await field(page, "Who hears of what is no emergency").selectOption("b0");
  assert.deepEqual(
    (await sent(page, "care/update")).map((each) => each.carers ?? each.chosen),
    [
      ["dora", "ben", "eli"].map(carer),
      ["ben", "dora"].map(carer),
      [viewer("dora"), carer("ben")],
      [carer("ben")],
      "b0",
    ],
  );
});

test("the to-do list is shown only after its warning", async () => {
  const page = await care({}, "Choices");
  const asked = async () => (await sent(page, "care/reminders/sharing")).filter((each) => "todo" in each);
  await turn(page, "My reminders as a to-do list");
  assert.match(await page.getByRole("alertdialog").innerText(), /Everyone who can log in/);
  assert.deepEqual(await asked(), []);
  await button(page, "Show them to every login").click();
  assert.deepEqual(await asked(), [{ resident_id: "ana", todo: true, everyone_can_read: true }]);
});

test("each agreement names what it is to", async () => {
  const wanted = {
    "My words in an alert": ["care/update", { share_words: false }],
    "My words to text-to-speech": ["voice/update", { cloud_speech: true }],
    "Keep listening for help": ["care/safety_pause/choose", { agree: true }],
    "Talk with the companion": ["care/companion/update", { ollama: OLLAMA.url }],
    "Illustrate my memories": ["care/companion/update", { illustrator: "ai_task.painter" }],
    "I agree to Kitchen camera": ["care/agree_to_camera", { camera_id: "c1", agreed: true, url: OLLAMA.url }],
  };
  const accepted = accepting(
    ...Object.values(wanted).map(([command]) => command),
    "care/add_camera",
    "care/delete_camera",
  );
  const page = await care(accepted, "Choices");
  for (const name of Object.keys(wanted)) await turn(page, name);
  await add(page, "Add a camera", "Hall camera");
  await button(page, "Remove: Kitchen camera").click();
  assert.deepEqual(await changes(page, accepted), [
    ...Object.values(wanted).map(([command, fields]) => [command, { resident_id: "ana", ...fields }]),
    ["care/add_camera", { resident_id: "ana", entity_id: "camera.hall" }],
    ["care/delete_camera", { camera_id: "c1" }],
  ]);
});

test("what a guardian asks for waits for the ward's word, and a second request keeps the first", async () => {
  const ward = (rest) => circles(circle({ id: "kit", name: "Kit", role: null, guardian: true, carers: [], ...rest }));
  const page = await care({ ...ward(), ...accepting("care/update") });
  await field(page, "Add a carer").waitFor();
  await answer(page, ward({ awaiting_agreement: ["carers"] }));
  await add(page, "Add a carer", "Ana");
  await said(page, "Kit has five minutes to say “Kokora, I agree”");
  await add(page, "Add a carer", "Eli");
  assert.deepEqual((await sent(page, "care/update"))[1], { resident_id: "kit", carers: ["ana", "eli"].map(carer) });
  await answer(page, ward());
  await page.clock.runFor(4000);
  await said(page, "There is no carer");
});

test("the Privacy card says when a pause keeps listening for help, before and during it", async () => {
  const safety = (listening) => ({ safety_pause: { on: true, listening, agreed: 2, needed: 2 } });
  const page = await dashboard("privacy", household({}, safety(false)));
  await said(page, "a pause leaves the microphones on for calls for help");
  const pause = { paused: true, until: null };
  await push(page, household({}, { pause, ...safety(true) }));
  assert.match(await page.getByRole("status").innerText(), /The microphones stay on for calls for help/);
  await said(page, "Paused, but listening for help");
  await push(page, household({}, { pause, ...safety(false) }));
  assert.equal(await page.getByText("for help").count(), 0);
});

test("the Me card counts what care and ambience hold, when it is asked to", async () => {
  const all = {
    alerts: [1],
    reminders: { reminders: [1, 2] },
    memory_aid: { things: [] },
    ambience: { nudges: [1, 2, 3] },
  };
  const page = await dashboard("me", household(), { answers: { "residents/export": all } });
  assert.deepEqual(await sent(page, "residents/export"), []);
  await page.getByText("Count what care and ambience hold").click();
  await said(page, "Places of things");
  assert.deepEqual(await page.locator("homesense-me-held li.row b").allInnerTexts(), ["1", "2", "0", "3"]);
});
