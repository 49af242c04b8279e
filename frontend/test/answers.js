// What the engine answers, made to order. Every name in it is markup, which must be shown as text.
export const MARKUP = "<img src=x onerror=window.ran=1>";

export const lamp = (state, reason = null, exchanges = 8, days = 3) => ({
  state,
  reason,
  exchanges,
  days,
  value: state === "grey" ? null : 0.3,
  baseline: null,
  trend: null,
});

export const week = (first_day, last_day, lamps = {}, rest = {}) => ({
  first_day,
  last_day,
  lamps: { warmth: lamp("green"), joy: lamp("green"), withdrawal: lamp("green"), tension: lamp("amber"), ...lamps },
  connection: 6.5,
  coverage: 0.9,
  ...rest,
});

export const room = (id, name, mode = "full", raise_to = null) => ({ id, name, mode, raise_to });

export const household = (lamps = {}, rest = {}) => ({
  ready: true,
  broker: true,
  pause: { paused: false, until: null },
  settings: { name: "Kokora", pause_minutes: 60 },
  rooms: [room("kitchen", "Kitchen"), room("living_room_2", MARKUP, "safety_only")],
  week: { ...week("2026-03-02", "2026-03-08", lamps), needs: { exchanges: 8, days: 3 }, report_until: "2026-03-08" },
  models: { sounds: "a tagger" },
  problems: [],
  ambience: { rooms: {} },
  care: { emergency: null },
  safety_pause: { on: false, listening: false, agreed: 1, needed: 2 },
  voice: {
    quiet_hours: { start: "22:00", end: "07:00" },
    carry_questions: false,
    residents: [{ id: "kit", room: "living_room_2", confidence: 0.6, age_minutes: 4 }],
  },
  ...rest,
});

export const resident = (rest = {}) => ({
  id: "ana",
  name: "Ana",
  has_login: true,
  wards: ["kit"],
  consents: { reflection: true, share_room: false, intercom: false, care: false, ambience: false },
  awaiting_agreement: null,
  keep_words_days: 30,
  rooms: ["living_room_2"],
  enrolled: true,
  held: { exchanges: 12, with_words: 4 },
  ...rest,
});

const grey = lamp("grey", "too_few_exchanges", 0, 0);
const AWAY = { warmth: grey, joy: grey, withdrawal: grey, tension: grey };
const WEEKS = [
  week("2026-02-09", "2026-02-15"),
  week("2026-02-16", "2026-02-22", AWAY, { connection: null, coverage: 0 }),
  week("2026-02-23", "2026-03-01", { joy: lamp("amber") }),
  week("2026-03-02", "2026-03-08"),
];

export const REPORT = {
  first_day: "2026-03-02",
  last_day: "2026-03-08",
  language: "en",
  summary: "There was warmth in our talk this week.",
  reworded_by: MARKUP,
  questions: [1, 2, 3].map((number) => ({ question: `Question ${number}?`, because: "It was heard." })),
  themes: [
    { title: "Overview", observations: ["Much."], interpretation: "Ease.", other_explanation: null, confidence: "low" },
  ],
  own: null,
  html: "<!doctype html><title>Our week</title><h1>For everyone</h1><script>parent.ran = 1</script>",
};

export const PROGRESS = {
  sentinels: 2,
  residents: 2,
  since: "2026-02-24",
  days: [
    { day: "2026-03-08", coverage: 0.5 },
    { day: "2026-03-09", coverage: null },
  ],
  lit: true,
  earliest: null,
  next_report: "2026-03-16",
};

export const INCIDENT = {
  id: "7-ab",
  start: "2026-03-04T10:00:00Z",
  people: ["Ana", MARKUP],
  read_as: "quarrel",
  kind: "quarrel",
  verdict: null,
};

export const REACH = {
  drop_in: [],
  safety_rooms: false,
  cloud_speech: false,
  cloud_phone: false,
  quiet_hours: null,
  waiting: null,
};

const CALL = {
  name: MARKUP,
  browser: true,
  dropped_in: true,
  start: "2026-03-09T08:00:00Z",
  end: "2026-03-09T08:01:10Z",
};

const hours = Array.from({ length: 24 }, (_, hour) => hour);
const SOUNDS = { 7: ["cooking"], 8: ["cooking", "laughter"] };

/** By command, and by resident where one is named. What is not here is `not_found`. */
export const ANSWERS = {
  "config/entity_registry/get_entries": {
    "select.renamed": { unique_id: "e1_room_kitchen" },
    "select.other": { unique_id: "e1_room_living_room_2" },
  },
  call_service: {},
  progress: PROGRESS,
  "trends/household": {
    weeks: WEEKS,
    rhythm: Array(7).fill(hours.map((hour) => (hour === 3 ? null : (hour % 5) / 4))),
  },
  "trends/own": { pairs: [{ with: MARKUP, weeks: WEEKS.map((each) => ({ ...each, connection: 3, coverage: null })) }] },
  "report/household": REPORT,
  "report/own": {
    ...REPORT,
    own: { pairs: [{ with: MARKUP, observations: ["Some."] }] },
    html: "<h1>Just for Ana</h1>",
  },
  "sentinels/list": {
    sentinels: [
      { name: "Kitchen sentinel", room: "kitchen", online: true },
      { name: MARKUP, room: "living_room_2", online: false },
    ],
  },
  "house/day": {
    day: "2026-03-09",
    first_day: "2026-03-03",
    last_day: "2026-03-09",
    hours: hours.map((hour) => `2026-03-09T${String(hour).padStart(2, "0")}:00:00.000+02:00`),
    hours_over: 12,
    rooms: [
      {
        id: "kitchen",
        name: "Kitchen",
        hours: hours.map((hour) => (hour < 2 || hour > 11 ? null : (SOUNDS[hour] ?? []))),
      },
      { id: "hall", name: "Hall", hours: hours.map(() => null) },
      { id: "living_room_2", name: MARKUP, hours: null },
    ],
  },
  "residents/get": resident(),
  "residents/get kit": resident({ id: "kit", name: "Kit", has_login: false, wards: [], held: null }),
  "residents/list": {
    residents: [
      { id: "ana", name: "Ana", has_login: true },
      { id: "kit", name: "Kit", has_login: false },
    ],
  },
  "residents/exchanges": {
    exchanges: [{ start: INCIDENT.start, participants: ["Ana", MARKUP], turns: [{ speaker: MARKUP, text: MARKUP }] }],
  },
  "ask/suggestions": { questions: ["How was last week?"], language: "en", level: "resident" },
  "voice/get": REACH,
  "voice/callers": {
    callers: [
      { id: "ana", name: "Ana" },
      { id: "kit", name: "Kit" },
      { id: "f00", name: "Nurse" },
    ],
  },
  "voice/calls": {
    calls: [
      { ...CALL, opened: "2026-03-09T08:00:05Z" },
      { ...CALL, name: null, browser: false, dropped_in: false, opened: null },
    ],
  },
  "incidents/list": { incidents: [INCIDENT] },
  "ollama/get": { url: "http://127.0.0.1:11434", model: MARKUP, agreed: false },
  "ignored/list": { voices: [{ id: "v1", name: MARKUP }], learning: null },
};
