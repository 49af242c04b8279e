// A page that stands in for Home Assistant's dashboard, and shows the committed bundle in Chromium.
import { existsSync, readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import process from "node:process";

import { chromium } from "playwright-core";

const BUNDLE = readFileSync(
  join(import.meta.dirname, "../../custom_components/homesense/www/homesense-cards.js"),
  "utf8",
);

// Home Assistant's default themes.
const THEMES = {
  light: { page: "#fafafa", card: "#fff", text: "#141414", secondary: "#5e5e5e", divider: "#0000001f" },
  dark: { page: "#111", card: "#1c1c1c", text: "#e1e1e1", secondary: "#9b9b9b", divider: "#e1e1e11f" },
};

export function launch() {
  const executablePath = process.env.PATH.split(delimiter)
    .flatMap((folder) => ["chromium", "chromium-browser", "google-chrome"].map((name) => join(folder, name)))
    .find(existsSync);
  if (!executablePath) throw new Error("The cards' tests need Chromium on the PATH.");
  return chromium.launch({ executablePath });
}

export const lamp = (state, reason = null, exchanges = 8, days = 3) => ({ state, reason, exchanges, days });

export const household = (lamps = {}, rest = {}) => ({
  ready: true,
  broker: true,
  pause: { paused: false, until: null },
  week: {
    first_day: "2026-03-02",
    last_day: "2026-03-08",
    needs: { exchanges: 8, days: 3 },
    lamps: { warmth: lamp("green"), joy: lamp("green"), withdrawal: lamp("green"), tension: lamp("amber"), ...lamps },
  },
  ...rest,
});

export const loadBundle = (page) => page.addScriptTag({ type: "module", content: BUNDLE });

export async function emptyPage(browser, { theme = "light", width = 390 } = {}) {
  const page = await browser.newPage({ viewport: { width, height: 700 }, timezoneId: "America/Los_Angeles" });
  page.setDefaultTimeout(15000);
  await page.context().setOffline(true);
  const colours = THEMES[theme];
  await page.setContent(`<!doctype html><body style="margin: 8px; font: 14px Roboto, 'Noto Sans', sans-serif;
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

/** A page with the card on it. In the page, `server` plays Home Assistant's side of the connection. */
export async function dashboard(browser, state, { config = {}, loaded = true, ...look } = {}) {
  const page = await emptyPage(browser, look);
  await loadBundle(page);
  await startHomeAssistant(page);
  await page.evaluate(
    ({ state, config, loaded, darkMode }) => {
      const listeners = { ready: new Set(), disconnected: new Set() };
      const server = (window.server = {
        state,
        loaded,
        subscribers: new Set(),
        push: (next) => server.subscribers.forEach((send) => send({ state: (server.state = next) })),
        fire: (type) => listeners[type].forEach((listener) => listener()),
      });
      const connection = {
        addEventListener: (type, listener) => listeners[type].add(listener),
        removeEventListener: (type, listener) => listeners[type].delete(listener),
        async subscribeMessage(send, { type }) {
          if (!server.loaded || type !== "homesense/subscribe") throw { code: "unknown_command" };
          server.subscribers.add(send);
          send({ state: server.state });
          return async () => server.subscribers.delete(send);
        },
      };
      const card = (window.card = document.createElement("homesense-lamps-card"));
      card.setConfig({ type: "custom:homesense-lamps-card", ...config });
      card.hass = {
        connection,
        config: { time_zone: "Europe/Athens" },
        locale: { language: "en-GB", time_format: "24", time_zone: "server" },
        themes: { darkMode },
      };
      document.body.append(card);
    },
    { state, config, loaded, darkMode: look.theme === "dark" },
  );
  await page.locator("[data-lamp]").first().waitFor();
  return page;
}
