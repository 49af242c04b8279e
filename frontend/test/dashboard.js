// A page that stands in for Home Assistant's dashboard, and shows the committed bundle in Chromium.
import { existsSync, readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import process from "node:process";
import { after, afterEach, before } from "node:test";

import axe from "axe-core";
import { chromium } from "playwright-core";

import { AMBIENCE } from "./ambience-answers.js";
import { ANSWERS } from "./answers.js";
import { CARE } from "./care-answers.js";

export const BUNDLE = readFileSync(
  join(import.meta.dirname, "../../custom_components/homesense/www/homesense-cards.js"),
  "utf8",
);

// Home Assistant's default themes.
const THEMES = {
  light: { page: "#fafafa", card: "#fff", text: "#141414", secondary: "#5e5e5e", divider: "#0000001f" },
  dark: { page: "#111", card: "#1c1c1c", text: "#e1e1e1", secondary: "#9b9b9b", divider: "#e1e1e11f" },
};

export const CARDS = [
  "lamps",
  "week",
  "trends",
  "privacy",
  "house",
  "me",
  "first-week",
  "ask",
  "intercom",
  "ambience",
  "care",
  "today",
];

let browser;
before(async () => (browser = await launch()));
afterEach(() => Promise.all(browser.contexts().map((context) => context.close())));
after(() => browser.close());

function launch() {
  const executablePath = process.env.PATH.split(delimiter)
    .flatMap((folder) => ["chromium", "chromium-browser", "google-chrome"].map((name) => join(folder, name)))
    .find(existsSync);
  if (!executablePath) throw new Error("The cards' tests need Chromium on the PATH.");
  return chromium.launch({
    executablePath,
    args: ["--use-fake-device-for-media-stream", "--use-fake-ui-for-media-stream"],
  });
}

export const loadBundle = (page) => page.addScriptTag({ type: "module", content: BUNDLE });

/** With `headers`, the page is one that came over HTTPS. */
export async function emptyPage({ theme = "light", width = 390, headers } = {}) {
  const page = await browser.newPage({ viewport: { width, height: 700 }, timezoneId: "America/Los_Angeles" });
  page.setDefaultTimeout(30000);
  await page.context().setOffline(true);
  if (headers) {
    await page.route("https://home.test/", (route) => route.fulfill({ contentType: "text/html", body: "", headers }));
    await page.goto("https://home.test/");
  }
  const colours = THEMES[theme];
  await page.setContent(`<!doctype html><html lang="en"><body style="margin: 8px; font: 14px Roboto, 'Noto Sans', sans-serif;
    background: ${colours.page}; --card-background-color: ${colours.card}; --primary-text-color: ${colours.text};
    --secondary-text-color: ${colours.secondary}; --divider-color: ${colours.divider}">`);
  return page;
}

export const startHomeAssistant = (page) =>
  page.evaluate(() => {
    customElements.define(
      "ha-card",
      class extends HTMLElement {
        connectedCallback() {
          this.style.cssText = `background: var(--card-background-color); border-radius: 12px;
            border: 1px solid var(--divider-color)`;
        }
      },
    );
    customElements.define("home-assistant", class extends HTMLElement {});
    return customElements.whenDefined("homesense-lamps-card").then(() => undefined);
  });

/** A page with a card on it. In the page, `server` plays Home Assistant's side of the connection. */
export async function dashboard(
  name,
  state,
  { config = {}, answers = {}, states = {}, language = "en-GB", within = "main", ...look } = {},
) {
  const page = await emptyPage(look);
  await page.clock.install({ time: new Date("2026-03-09T10:00:00Z") });
  await loadBundle(page);
  await startHomeAssistant(page);
  await page.evaluate(
    ({ tag, state, states, config, answers, language, within, darkMode }) => {
      const listeners = { ready: new Set(), disconnected: new Set() };
      const server = (window.server = {
        state,
        answers,
        loaded: true,
        sent: [],
        subscribers: new Set(),
        calls: [],
        frames: [],
        push: (next) => server.subscribers.forEach((send) => send({ state: (server.state = next) })),
        fire: (type) => listeners[type].forEach((listener) => listener()),
      });
      const connection = {
        addEventListener: (type, listener) => listeners[type].add(listener),
        removeEventListener: (type, listener) => listeners[type].delete(listener),
        socket: { readyState: 1, bufferedAmount: 0, send: (frame) => server.frames.push([...frame]) },
        async subscribeMessage(send, { type, ...fields }, options) {
          if (["homesense/call", "homesense/care/drop_in"].includes(type)) {
            if (server.answers.call) throw server.answers.call;
            const call = { ...fields, ...options, send, left: false };
            server.calls.push(call);
            send({ type: "ready", handler_id: 7 });
            return async () => (call.left = true);
          }
          if (!server.loaded || type !== "homesense/subscribe") throw { code: "unknown_command" };
          server.subscribers.add(send);
          send({ state: server.state });
          return async () => server.subscribers.delete(send);
        },
        async sendMessagePromise({ type, ...fields }) {
          const command = type.replace("homesense/", "");
          server.sent.push([command, JSON.parse(JSON.stringify(fields))]);
          const answer = server.answers[`${command} ${fields.resident_id}`] ?? server.answers[command];
          if (!answer || answer.code) throw answer ?? { code: "not_found" };
          return answer;
        },
      };
      const card = (window.card = document.createElement(tag));
      card.setConfig({ type: `custom:${tag}`, ...config });
      Object.assign(card, { preview: false, editMode: false, isPanel: false, layout: "grid" }); // As a view does.
      card.hass = {
        connection,
        config: { time_zone: "Europe/Athens" },
        entities: {},
        states,
        locale: { language, time_format: "24", time_zone: "server" },
        themes: { darkMode },
        user: { id: "u-ana", name: "Ana Example", is_admin: false },
      };
      document.body.appendChild(document.createElement(within)).append(card);
    },
    {
      tag: `homesense-${name}-card`,
      state,
      states,
      config,
      answers: { ...ANSWERS, ...AMBIENCE, ...CARE, ...answers },
      language,
      within,
      darkMode: look.theme === "dark",
    },
  );
  return page;
}

export const push = (page, state) => page.evaluate((next) => window.server.push(next), state);

/** Change what some commands answer from now on. */
export const answer = (page, answers) => page.evaluate((more) => Object.assign(window.server.answers, more), answers);

/** The fields of each time that a command was sent. */
export const sent = (page, command) =>
  page.evaluate(
    (wanted) => window.server.sent.filter(([name]) => name === wanted).map(([, fields]) => fields),
    command,
  );

/** What axe-core finds wrong. */
export async function violations(page) {
  await page.clock.resume();
  await page.evaluate(axe.source);
  const found = await page.evaluate(() => window.axe.run("main"));
  return found.violations.map((each) => [each.id, each.nodes.map((node) => node.html)]);
}

export const button = (page, name) => page.getByRole("button", { name, exact: typeof name === "string" });
