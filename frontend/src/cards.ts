import { LampsCard } from "./lamps-card/card";
import { CARD, EDITOR } from "./lamps-card/config";
import { LampsEditor } from "./lamps-card/editor";
import { WORDS } from "./words";

declare global {
  interface Window {
    customCards?: { type: string; name: string; description: string; preview: boolean }[];
  }
}

// A page that stays open across an upgrade is handed the new bundle as well.
if (!customElements.get(CARD)) {
  customElements.define(CARD, LampsCard);
  customElements.define(EDITOR, LampsEditor);
  (window.customCards ??= []).push({ type: CARD, ...WORDS.picker, preview: true });
}
