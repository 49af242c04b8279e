import { html, nothing } from "lit";
import { property, state } from "lit/decorators.js";

import { submitted } from "../common/controls";
import { icon } from "../common/icons";
import { Query } from "../common/query";
import type { Sound } from "./answers";
import { glyph } from "./glyphs";
import { Section } from "./section";

const LONGEST_TITLE = 200;
// Home Assistant's media also has cameras, pictures and text-to-speech.
const NO_SOUND = /^media-source:\/\/(camera|image|image_upload|tts|ai_task)\b/;

interface Media extends Sound {
  can_play: boolean;
  can_expand: boolean;
  children?: Media[];
}

const plays = (media: Media) => media.can_play && /^(audio\/|music$|playlist$)/.test(media.media_content_type);

/** Chooses one sound from Home Assistant's media, or by its address. */
export class SoundChoice extends Section {
  @property({ attribute: false }) label!: string;
  @property({ attribute: false }) sound!: Sound | null;

  /** The folders that have been opened, while choosing. */
  @state() private trail?: string[];

  private readonly folder = new Query<Media>(
    this,
    () => this.trail && { type: "media_source/browse_media", media_content_id: this.trail[this.trail.length - 1] },
  );

  private choose(detail: Sound | null): void {
    this.go(undefined);
    this.dispatchEvent(new CustomEvent("chosen", { detail }));
  }

  private go(trail: string[] | undefined): void {
    this.trail = trail;
    this.folder.take(undefined);
    this.focusOn(".choose");
  }

  protected override render() {
    const [words, { sound, trail }] = [this.words.sound, this];
    const [fold, remove] = [this.go.bind(this, trail ? undefined : []), this.choose.bind(this, null)];
    return html`<div class="stack" role="group" aria-label=${this.label}>
      <div class="wrap">
        <span class="grow named">
          <b>${this.label}</b><small>${sound ? sound.title || sound.media_content_id : words.none}</small>
        </span>
        <span class="wrap replies"
          >${sound ? html`<button @click=${remove}>${words.remove}</button>` : nothing}
          <button class="choose" aria-expanded=${Boolean(trail)} @click=${fold}>
            ${trail ? this.words.cancel : words.choose}
          </button></span
        >
      </div>
      ${trail ? [this.browser(trail), this.address()] : nothing}
    </div>`;
  }

  private browser(trail: string[]) {
    const [words, { answer, failure }] = [this.words.sound, this.folder];
    const entry = (picture: unknown, text: string, press: () => void) =>
      html`<li><button @click=${press}>${picture}${text}</button></li>`;
    const found = (answer?.children ?? [])
      .filter((each) => plays(each) || (each.can_expand && !NO_SOUND.test(each.media_content_id)))
      .map((each) =>
        entry(glyph(plays(each) ? "calm" : "folder"), each.title, () => {
          const { media_content_id, media_content_type, title } = each;
          if (plays(each)) this.choose({ media_content_id, media_content_type, title: title.slice(0, LONGEST_TITLE) });
          else this.go([...trail, media_content_id]);
        }),
      );
    return html`<ul class="media">
      ${trail.length ? entry(icon("back"), words.back, this.go.bind(this, trail.slice(0, -1))) : nothing}
      ${found.length ? found : html`<li>${answer || failure ? html`<small>${words.empty}</small>` : this.pending()}</li>`}
    </ul>`;
  }

  private address() {
    const words = this.words.sound;
    const use = submitted((field) => {
      this.choose({ media_content_id: field("address"), media_content_type: "music", title: "" });
    });
    return html`<form class="wrap" @submit=${use}>
      <label class="field">${words.address}<input name="address" type="url" required maxlength="2000" /></label>
      <button>${words.use}</button>
    </form>`;
  }
}
