// What the Care card's tests have in common.
import { household } from "./answers.js";
import { STATES } from "./care-answers.js";
import { button, dashboard } from "./dashboard.js";

export const openTab = (page, name) => button(page.locator(".tabs"), name).click();

export async function care(answers = {}, tab = undefined, options = {}) {
  const page = await dashboard("care", options.state ?? household(), { answers, states: STATES, ...options });
  if (tab) await openTab(page, tab);
  return page;
}

export const region = (page, name) => page.getByRole("region", { name, exact: true });
export const turn = (page, name) => page.getByRole("switch", { name, exact: true }).click();
export const field = (page, name) => page.getByLabel(name, { exact: true });
export async function add(page, label, option) {
  await field(page, label).selectOption(option);
  await button(page.locator("form", { has: field(page, label) }), "Add").click();
}
export const said = (page, text) => page.getByText(text).first().waitFor();

/** Let some commands succeed. */
export const accepting = (...commands) => Object.fromEntries(commands.map((each) => [each, {}]));

/** The changes that were sent, in order, among those commands. */
export const changes = (page, accepted) =>
  page.evaluate((names) => window.server.sent.filter(([name]) => names.includes(name)), Object.keys(accepted));
