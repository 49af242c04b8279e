import { css, html, nothing } from "lit";
import { property } from "lit/decorators.js";

import type { Message } from "../common/home-assistant";
import { define, Part } from "../common/part";
import { Query } from "../common/query";

/** The engine keeps no more. A phone's own photo would be too large to send at all. */
const LONGEST_SIDE = 768;

/** A photo or an illustration. It comes inside an answer, and has no address. */
class Picture extends Part {
  static override styles = css`
    :host {
      display: block;
      overflow: hidden;
    }
    img {
      display: block;
      width: 100%;
      height: 100%;
      object-fit: cover;
    }
  `;

  @property({ attribute: false }) question?: Message;
  @property({ attribute: false }) alt = "";
  /** It is fetched again whenever this changes. */
  @property({ attribute: false }) version = 0;

  private readonly picture = new Query<{ picture: string }>(this, () => this.question, { after: () => this.version });

  protected override render() {
    const picture = this.picture.answer?.picture;
    return picture?.startsWith("data:image/") ? html`<img src=${picture} alt=${this.alt} />` : nothing;
  }
}

define("homesense-care-picture", Picture);

/** A file as a small JPEG. It throws if the file is no picture that the browser can read. */
export async function shrunk(file: File): Promise<string> {
  const image = await createImageBitmap(file);
  const scale = Math.min(1, LONGEST_SIDE / Math.max(image.width, image.height));
  const [width, height] = [Math.ceil(image.width * scale), Math.ceil(image.height * scale)];
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  canvas.getContext("2d")?.drawImage(image, 0, 0, width, height);
  image.close();
  return canvas.toDataURL("image/jpeg", 0.9);
}
