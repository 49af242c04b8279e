// What the engine answers about care. The tests' clock stands at noon on Monday 9 March 2026, in Athens.
import { MARKUP } from "./answers.js";

export const at = (time, day = "09") => `2026-03-${day}T${time}:00.000+02:00`;
export const PIXEL = "data:image/gif;base64,R0lGODlhAQABAIAAAAUEBAAAACwAAAAAAQABAAACAkQBADs=";

export const DORA = { id: "d0", name: "Dora", person: "person.dora", role: "carer" };
export const BEN = { id: "b0", name: MARKUP, person: "person.ben", role: "carer" };

export const circle = (rest = {}) => ({
  id: "ana",
  name: "Ana",
  agreed: true,
  role: "self",
  guardian: false,
  awaiting_agreement: [],
  carers: [DORA, BEN],
  chosen: "d0",
  share_words: true,
  ...rest,
});

export const circles = (...residents) => ({ "care/circles": { residents } });

export const alert = (rest = {}) => ({
  id: "a1",
  kind: "emergency",
  state: "open",
  time: "2026-03-09T09:58:00+00:00",
  room: "kitchen",
  rooms: ["kitchen"],
  residents: ["ana"],
  cause: "words",
  answer: null,
  delivered: true,
  turn: { name: "Dora" },
  acknowledged: null,
  drop_ins: [],
  words: [],
  may_acknowledge: true,
  may_drop_in: true,
  ...rest,
});

export const OVER = alert({
  id: "a0",
  state: "acknowledged",
  time: "2026-03-07T16:00:00+00:00",
  turn: null,
  acknowledged: { name: "Dora", time: "2026-03-07T16:01:00+00:00", called_off: false },
  words: [MARKUP],
  may_acknowledge: false,
  may_drop_in: false,
});

export const mark = (how, time, rest = {}) => ({ how, at: at(time), by: null, sure: true, ...rest });
export const occasion = (due, done = null) => ({ due, asked: 1, sent_to_phone: false, said_no: null, done });

export const reminder = (id, text, rest = {}) => ({
  id,
  text,
  when: { kind: "daily", time: "18:00", days: [0, 1, 2, 3, 4, 5, 6] },
  done_when: null,
  medicine: false,
  private: false,
  carers_see: true,
  editable: true,
  made: mark("card", "07:00"),
  status: "waiting",
  due: at("18:00"),
  next: at("18:00"),
  record: [],
  ...rest,
});

export const TABLETS = reminder("r1", "take my tablets", {
  when: { kind: "daily", time: "08:00", days: [0, 2, 4] },
  medicine: true,
  status: "done",
  due: at("08:00"),
  next: at("08:00", "11"),
  record: [occasion(at("08:00"), mark("voice", "08:02")), occasion(at("08:00", "06"))],
});

export const listed = (...reminders) => ({
  "care/reminders/list": { reminders, choices: { calendars: ["calendar.ana"], visitors: [], doors: [] } },
});

export const PROFILE = {
  revision: 3,
  biography: "Ana taught music.",
  family_notes: MARKUP,
  interests: ["roses", "chess"],
  avoid: [],
  personas: [{ id: "p1", revision: 1, name: "Rose", manner: "Cheerful", voice: null, has_photo: true }],
  drafts: [{ id: "d1", text: "Ana grew up by the sea.", at: at("09:00"), shared: false }],
};

const entity = (entity_id, friendly_name, rest = {}) => [
  entity_id,
  { entity_id, attributes: { friendly_name, ...rest } },
];
export const STATES = Object.fromEntries([
  entity("person.ana", "Ana", { user_id: "u-ana" }),
  entity("person.dora", "Dora", { user_id: "u-dora" }),
  entity("person.eli", "Eli", { user_id: "u-eli" }),
  entity("person.baby", "Baby"),
  entity("calendar.ana", "Ana’s diary"),
  entity("calendar.nurses", "Nurses"),
  entity("lock.front", "Front door"),
  entity("binary_sensor.back", "Back door", { device_class: "door" }),
  entity("binary_sensor.leak", "Leak", { device_class: "moisture" }),
  entity("camera.hall", "Hall camera"),
]);

export const OLLAMA = { url: "http://127.0.0.1:11434", model: "a model" };
export const event = (summary, start, rest = {}) => ({ summary, start, all_day: false, location: null, ...rest });
const VISIT = event("Dora visits", "2026-03-09T13:00:00+00:00");
const relative = (name, where, rest) => ({
  person: `person.${name.toLowerCase()}`,
  name,
  picture: null,
  where,
  zone: null,
  room: null,
  ...rest,
});

export const TODAY = {
  family: [
    relative("Dora", "zone", { zone: "Work" }),
    relative("Eli", "home", { room: MARKUP }),
    relative("Kit", "unknown"),
  ],
  coming: [VISIT],
  next: [
    VISIT,
    event("Market day", "2026-03-10", { all_day: true }),
    event("Choir", at("19:30"), { location: "The hall" }),
  ],
  calendars: 1,
  unavailable: 0,
  reminders: [reminder("r2", "water the roses"), reminder("r3", "have lunch", { status: "due", due: at("11:45") })],
};

const trend = (day) => ({
  day: `2026-03-0${day}`,
  ...(day === 4
    ? { low: null, concerns: null, emergencies: null, watched_hours: 0, active_hours: null }
    : {
        low: day % 2,
        concerns: 0,
        emergencies: Number(day === 7),
        watched_hours: 24 - day,
        active_hours: 5 + (day % 3),
      }),
});

export const CARE = {
  ...circles(circle()),
  ...listed(
    TABLETS,
    reminder("r2", MARKUP, { made: mark("card", "07:00", { by: "Dora" }) }),
    reminder("r3", "buy Dora a present", {
      private: true,
      carers_see: false,
      when: { kind: "leaving", repeat: false },
    }),
  ),
  "care/alerts": { alerts: [OVER] },
  "care/today": TODAY,
  "care/day": {
    date: "2026-03-09",
    entries: [
      { kind: "cooking", room: "kitchen", start: at("08:10"), end: at("08:40") },
      { kind: "out", room: null, start: at("10:00"), end: at("11:30") },
    ],
    unheard: [{ start: at("02:00"), end: at("05:00") }],
  },
  "care/trends": { days: [1, 2, 3, 4, 5, 6, 7, 8, 9].map(trend), routine: { days: 5, needs: 7 } },
  "care/companion/profile": PROFILE,
  "care/companion/photo": { picture: PIXEL },
  "care/companion/illustration": { picture: PIXEL },
  "care/companion/illustrations": {
    illustrations: [{ memory_id: "m1", text: "We swam.", scene: "children swimming" }],
  },
  "care/companion/talks": {
    talks: [
      { id: "t1", room: "kitchen", turns: [{ at: at("09:00"), by: "companion", text: MARKUP, persona: "Rose" }] },
    ],
  },
  "care/companion/get": {
    ollama: null,
    illustrator: null,
    assist: false,
    share_drafts: false,
    offered: { ollama: OLLAMA.url, illustrator: "ai_task.painter" },
  },
  "care/memories": { memories: [{ id: "m1", text: "Rosa’s dog is called Biscuit", at: at("09:00") }], total: 11 },
  "care/things": { things: [{ id: "g1", thing: "my glasses", place: "in the hall drawer", at: at("09:00") }] },
  "care/sightings": { sightings: [{ room: "kitchen", at: at("09:00"), text: "Glasses on the table." }] },
  "care/cameras": {
    ollama: OLLAMA,
    cameras: [
      { id: "c1", entity_id: "camera.k", name: "Kitchen camera", room: "kitchen", status: "not_agreed", agreed: {} },
    ],
  },
  "care/reminders/sharing": { share: false, todo: false },
  "care/safety_pause": { on: false, agreed: 1, needed: 2, agree: false, awaiting_agreement: false },
};
