// What the engine answers about ambience, made to order.
const MARKUP = "<img src=x onerror=window.ran=1>";

export const trace = (rest = {}) => ({
  complete: true,
  plan: "clarify",
  context: "dark",
  policy: "default",
  confidence: 0.82,
  by_model: false,
  evidence: [{ cue: "dark", personal: false }],
  ...rest,
});

export const nudge = (rest = {}) => ({
  id: "n1",
  at: "2026-03-09T11:50:00.000+02:00",
  nudge: "bright",
  state: "active",
  conditions: { lux: 40, temperature: 21.5, noise: null },
  answers: [],
  trace: trace(),
  ...rest,
});

export const kitchen = (rest = {}) => ({
  id: "kitchen",
  name: "Kitchen",
  mode: "act",
  devices: ["light.pendant", "media_player.radio"],
  sensors: { lux: "sensor.lux", temperature: null, noise: null },
  media: { calm: { media_content_id: "rain", media_content_type: "audio/mpeg", title: MARKUP }, upbeat: null },
  quiet_hours: { start: "23:00", end: "07:00" },
  daily_limit: 12,
  ollama: false,
  changes_today: 2,
  now: { at: "2026-03-09T11:55:00.000+02:00", action: "wait", held: null, trace: trace({ policy: "taking_effect" }) },
  nudges: [nudge(), nudge({ id: "n0", nudge: "calm", state: "ended", answers: ["up"] })],
  ...rest,
});

export const rooms = (first = {}, rest = {}) => ({
  may_set_up: true,
  has_ollama: true,
  rooms: [
    kitchen(first),
    kitchen({ id: "living_room_2", name: MARKUP, mode: "off", devices: ["fan.tall"], now: null, nudges: [] }),
  ],
  ...rest,
});

export const mine = (rest = {}) => ({
  agreed: true,
  preferences: [
    { context: "dark", nudge: "bright", leaning: 0.9, maturity: "learned" },
    { context: "late", nudge: "calm", leaning: -1, maturity: "stated" },
    { context: "hot", nudge: "cooler", leaning: 0, maturity: "default" },
  ],
  wearable: { heart_rate: null, variability: null, stress: null },
  contested: false,
  awaiting_agreement: false,
  claims: [{ entity_id: "sensor.ring", name: MARKUP }],
  ...rest,
});

const offer = (entity_id, name, in_area = true) => ({ entity_id, name, in_area });

export const AMBIENCE = {
  "ambience/get": rooms(),
  "ambience/me": mine(),
  "ambience/me kit": mine({ preferences: null }),
  "ambience/options": {
    devices: [
      offer("light.pendant", "Pendant"),
      offer("climate.kitchen", "Thermostat"),
      offer("light.loose", "Loose lamp", false),
      offer("fan.tall", "Tall fan", false),
    ],
    lux: [offer("sensor.lux", "Light meter")],
    temperature: [offer("sensor.warmth", "Thermometer")],
    noise: [],
  },
  "ambience/wearable_options": { heart_rate: [offer("sensor.pulse", "Watch pulse")], variability: [], stress: [] },
};
