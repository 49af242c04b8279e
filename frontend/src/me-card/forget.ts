import { html } from "lit";
import { state } from "lit/decorators.js";

import { Section } from "./section";

export class Forget extends Section {
  @state() private asking = false;

  protected override render() {
    const [words, { id, name, has_login: own }] = [this.words.forget, this.resident];
    // The focus lands on Cancel, so that pressing Enter twice erases nothing.
    const ask = (asking: boolean) => () => {
      this.asking = asking;
      this.focusOn("button");
    };
    const erase = () => {
      this.act({ type: "homesense/residents/forget", resident_id: id }, this.changed);
    };
    const question = html`<div class="panel warn stack" role="alertdialog" aria-labelledby="warning">
      <p id="warning">${words.warning(name)}</p>
      <div class="wrap">
        <button @click=${ask(false)}>${this.words.cancel}</button>
        <button class="danger" @click=${erase}>${words.confirm}</button>
      </div>
    </div>`;
    const button = html`<div>
      <button class="danger" @click=${ask(true)}>${own ? words.me : words.them(name)}</button>
    </div>`;
    return html`<div class="stack ruled">${this.asking ? question : button} ${this.trouble()}</div>`;
  }
}
