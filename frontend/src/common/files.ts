// The companion apps fetch the file some time after the click.
const KEPT_MS = 60_000;

export function saveFile(name: string, type: string, content: string): void {
  const href = URL.createObjectURL(new Blob([content], { type }));
  const link = Object.assign(document.createElement("a"), { href, download: name });
  document.body.append(link);
  link.click();
  link.remove();
  window.setTimeout(() => {
    URL.revokeObjectURL(href);
  }, KEPT_MS);
}

/** Print a page of its own, without the dashboard around it. No script in it can run. */
export function printPage(page: string, within: ParentNode): void {
  within.querySelector("iframe")?.remove();
  const frame = document.createElement("iframe");
  frame.setAttribute("sandbox", "allow-modals allow-same-origin");
  frame.style.cssText = "position: fixed; visibility: hidden; width: 0; height: 0; border: 0";
  frame.addEventListener("load", () => frame.contentWindow?.print());
  frame.srcdoc = page;
  within.append(frame);
}
