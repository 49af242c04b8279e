import { html, nothing } from "lit";

import { adder, entities } from "../fields";
import { Choice } from "./choice";

interface Camera {
  id: string;
  entity_id: string;
  name: string;
  room: string;
  status: "on" | "no_ollama" | "not_agreed" | "someone_declined" | "room_not_full" | "paused";
  agreed: Record<string, boolean>;
}

interface Answer {
  ollama: { url: string; model: string } | null;
  cameras: Camera[];
}

/** Every camera in the house, since each needs every resident's agreement. */
export class Cameras extends Choice {
  private readonly cameras = this.watch<Answer>(() => ({ type: "homesense/care/cameras" }));

  protected override render() {
    const [words, { answer, failure }] = [this.words.cameras, this.cameras];
    if (!answer) return this.section(words.title, words.help, this.pending(failure));
    const free = entities(this.hass, ["camera"]).filter(([id]) =>
      answer.cameras.every((each) => each.entity_id !== id),
    );
    const add = (id: string) => {
      this.change(this.about("care/add_camera", { entity_id: id }));
    };
    const adding = this.circle.agreed && answer.ollama && free.length;
    return this.section(words.title, words.help, [
      this.list(answer.cameras, answer.ollama ? words.none : words.status.no_ollama, (each) =>
        this.camera(each, answer),
      ),
      adding ? adder(words.add, free, add, this.hass) : nothing,
    ]);
  }

  private camera({ id, name, room, status, agreed }: Camera, { ollama }: Answer) {
    const [words, on] = [this.words.cameras, Boolean(agreed[this.circle.id])];
    const drop = () => {
      this.change({ type: "homesense/care/delete_camera", camera_id: id });
    };
    const agree = (wanted: boolean) =>
      this.about("care/agree_to_camera", { camera_id: id, agreed: wanted, url: ollama?.url });
    return html`<div class="row">
        <p class="grow"><b>${name}</b><small>${this.room(room)} · ${words.status[status]}</small></p>
        <button class="quiet" aria-label="${this.care.remove}: ${name}" @click=${drop}>${this.care.remove}</button>
      </div>
      ${ollama && this.choice({ name: words.agree(name), help: words.goes(ollama.model, ollama.url) }, { on, waits: !on && this.waits("camera") }, agree)}`;
  }
}
