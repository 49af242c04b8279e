import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { test } from "node:test";

import { PROFILE } from "./care-answers.js";
import { accepting, care, changes, field, region, said } from "./care.js";
import { button, sent } from "./dashboard.js";

const EDIT = "care/companion/edit_profile";
const box = (page, name) => page.getByRole("textbox", { name });

/** Someone else saves. From then on, an edit that began before is refused, as the engine does. */
const meanwhile = (page, change) =>
  page.evaluate(
    ([command, profile]) => {
      const { answers, sent: all } = window.server;
      answers["care/companion/profile"] = profile;
      const get = () => (all.at(-1)[1].revision === profile.revision ? profile : { code: "conflict" });
      Object.defineProperty(answers, command, { get });
    },
    [EDIT, { ...PROFILE, revision: 4, ...change }],
  );

test("an edit is saved beside someone else's edit of another field", async () => {
  const page = await care({}, "Profile");
  await button(page, "Change the profile").click();
  await box(page, "Interests").fill("roses\n\n opera ");
  await meanwhile(page, { biography: "Ana taught the cello." });
  await button(page, "Save").click();
  await button(page, "Change the profile").waitFor();
  const mine = { resident_id: "ana", interests: ["roses", "opera"] };
  assert.deepEqual(
    await sent(page, EDIT),
    [3, 4].map((revision) => ({ ...mine, revision })),
  );
});

test("when two people change one field, both texts are shown and neither is overwritten unasked", async () => {
  const page = await care({}, "Profile");
  await button(page, "Change the profile").click();
  await box(page, "Biography").fill("Mine.");
  await meanwhile(page, { biography: "Theirs." });
  await page.clock.runFor(31_000);
  await button(page, "Save").click();
  assert.match(await page.getByRole("alert").innerText(), /Someone changed this.*\s+Theirs\./);
  assert.deepEqual([await box(page, "Biography").inputValue(), (await sent(page, EDIT)).length], ["Mine.", 1]);
  await box(page, "Biography").fill("Theirs. Mine.");
  await button(page, "Save").click();
  await button(page, "Change the profile").waitFor();
  assert.deepEqual((await sent(page, EDIT))[1], { resident_id: "ana", revision: 4, biography: "Theirs. Mine." });
});

test("drafts are reworded or left out, and a persona gets a voice", async () => {
  const commands = ["answer_draft", "add_persona", "edit_persona", "remove_persona"];
  const accepted = Object.fromEntries(commands.map((each) => [`care/companion/${each}`, PROFILE]));
  const speech = {
    "tts/engine/list": { providers: [{ engine_id: "tts.piper", supported_languages: ["en_GB"] }] },
    "tts/engine/voices": { voices: [{ voice_id: "alba", name: "Alba" }] },
  };
  const page = await care({ ...accepted, ...speech }, "Profile");
  await box(page, "From a talk").fill("Ana grew up in Corfu.");
  await button(page, "Add to the biography").click();
  await button(page, "Leave it out").click();
  await button(page, "Add a persona").click();
  await page.keyboard.type("Tom");
  await button(page, "Save").click();
  await button(page, "Change: Rose").click();
  await field(page, "Voice").selectOption("Alba");
  await button(page, "Save").click();
  await button(page, "Delete: Rose").click();
  await button(page, "Yes, delete").click();
  assert.deepEqual(
    (await changes(page, accepted)).map(([, fields]) => fields),
    [
      { draft_id: "d1", approve: true, text: "Ana grew up in Corfu." },
      { draft_id: "d1", approve: false },
      { name: "Tom" },
      { persona_id: "p1", revision: 1, voice: "alba" },
      { persona_id: "p1" },
    ].map((each) => ({ resident_id: "ana", ...each })),
  );
});

test("a photo is made small before it is sent, and a file that is no picture says so", async () => {
  const page = await care(accepting("care/companion/set_photo"), "Profile");
  await region(page, "Personas").locator("img").waitFor();
  const choose = async (buffer) => {
    const [chooser] = await Promise.all([
      page.waitForEvent("filechooser"),
      button(page, "Choose a photo: Rose").click(),
    ]);
    await chooser.setFiles({ name: "rose.png", mimeType: "image/png", buffer });
  };
  await choose(Buffer.from("not a picture"));
  await said(page, "could not be read as a picture");
  const large = await page.evaluate(() =>
    Object.assign(document.createElement("canvas"), { width: 3000, height: 1500 }).toDataURL(),
  );
  await choose(Buffer.from(large.split(",")[1], "base64"));
  await page.waitForFunction(() => window.server.sent.some(([name]) => name.endsWith("set_photo")));
  const [{ picture }] = await sent(page, "care/companion/set_photo");
  const size = await page.evaluate(async (src) => {
    const image = Object.assign(new window.Image(), { src });
    await image.decode();
    return [image.width, image.height];
  }, picture);
  assert.deepEqual([picture.slice(0, 15), size], ["data:image/jpeg", [768, 384]]);
});

test("the resident adds, pages through and deletes what is theirs alone", async () => {
  const deleting = {
    "Delete: my glasses": ["care/delete_thing", { thing_id: "g1" }],
    "Delete: Rosa’s dog is called Biscuit": ["care/delete_memory", { memory_id: "m1" }],
    "Delete: 9:00 · Kitchen": ["care/companion/delete_talk", { talk_id: "t1" }],
    "Delete all: My talks with the companion": ["care/companion/delete_talks", {}],
    "Delete: We swam.": ["care/companion/delete_illustration", { memory_id: "m1" }],
    "Delete all: What cameras noted": ["care/delete_sightings", {}],
  };
  const wanted = [
    ["care/add_thing", { thing: "my keys", place: "on the hook" }],
    ["care/add_memory", { text: "Ben is left-handed" }],
    ...Object.values(deleting),
  ];
  const accepted = accepting(...wanted.map(([command]) => command));
  const page = await care(accepted, "Memories");
  await field(page, "What").fill("my keys");
  await field(page, "Where").fill("on the hook");
  await page.keyboard.press("Enter");
  await field(page, "Something to remember").fill("Ben is left-handed");
  await page.keyboard.press("Enter");
  await page.getByRole("img", { name: "children swimming" }).waitFor();
  await page.locator("summary").click();
  for (const name of Object.keys(deleting)) {
    await button(page, name).click();
    await button(page, "Yes, delete").click();
  }
  assert.deepEqual(
    await changes(page, accepted),
    wanted.map(([command, fields]) => [command, { resident_id: "ana", ...fields }]),
  );
  await button(page, "Older").click();
  await said(page, "11–11 of 11");
});
