import { html, nothing } from "lit";
import { property } from "lit/decorators.js";

import { quietHours, toggle } from "../common/controls";
import { figure } from "../common/numbers";
import { Query } from "../common/query";
import { type Offer, type Room, type Rooms, type Sensor, SENSORS, type Setup, type Sound, SOUNDS } from "./answers";
import { type Option, picker } from "./picking";
import { Section } from "./section";

const LIMITS = [1, 2, 4, 6, 8, 12, 18, 24, 36, 48];

type Offers = Record<Sensor | "devices", Offer[]>;

/** What a room may change and go by, and its bounds. */
export class SetupSection extends Section {
  @property({ attribute: false }) room!: Room;
  @property({ attribute: false }) rooms!: Rooms;

  private readonly offers = new Query<Offers>(
    this,
    () => ({ type: "homesense/ambience/options", room_id: this.room.id }),
    { fresh: () => 60 },
  );

  private choose(change: Partial<Setup>): void {
    this.send("set_up", { room_id: this.room.id, ...change }, "rooms");
  }

  protected override render() {
    const [words, { room }, offers] = [this.words.setup, this, this.offers.answer];
    if (!offers) return this.pending(this.offers.failure);
    const limits = [...new Set([...LIMITS, room.daily_limit])].sort((one, other) => one - other);
    return html`<div class="panel stack">
      ${this.trouble()} ${this.devices(offers.devices)}
      <h4>${words.sensors}</h4>
      ${SENSORS.map((kind) => this.sensor(kind, offers))}
      ${room.devices.some((each) => each.startsWith("media_player.")) ? SOUNDS.map((each) => this.sound(each)) : nothing}
      ${quietHours(words.quiet(room.name), room.quiet_hours, this.hass, (hours) => {
        this.choose({ quiet_hours: hours });
      })}
      ${picker(
        words.limit,
        limits.map((each) => [String(each), figure(each, this.hass)]),
        String(room.daily_limit),
        (limit) => {
          this.choose({ daily_limit: Number(limit) });
        },
      )}
      ${
        this.rooms.has_ollama || room.ollama
          ? toggle(words.ollama.name, words.ollama.help, room.ollama, (ollama) => {
              this.choose({ ollama });
            })
          : nothing
      }
    </div>`;
  }

  /** What is chosen is always shown, so that it can be dropped. What is in no area may be hundreds, so it is a list. */
  private devices(offered: Offer[]) {
    const [words, { devices }] = [this.words.setup, this.room];
    const taken = this.rooms.rooms.flatMap((each) => each.devices);
    const free = offered.filter((each) => each.in_area === true || !taken.includes(each.entity_id));
    const shown = [...new Set([...free.filter((each) => each.in_area).map((each) => each.entity_id), ...devices])];
    const rest = free.filter((each) => !each.in_area).map((each): Option => [each.entity_id, each.name]);
    const device = (id: string) => {
      const offer = offered.find((each) => each.entity_id === id);
      return toggle(offer?.name ?? this.nameOf(id), offer ? "" : words.gone, devices.includes(id), (on) => {
        this.choose({ devices: on ? [...devices, id] : devices.filter((each) => each !== id) });
      });
    };
    const add = (id: string) => {
      if (id) this.choose({ devices: [...devices, id] });
    };
    return html`<div>
        <h4>${words.devices}</h4>
        <small>${shown.length || rest.length ? words.devicesHelp : words.nothing}</small>
      </div>
      ${shown.map(device)} ${rest.length ? picker(words.noArea, [["", words.add], ...rest], "", add) : nothing}`;
  }

  private sensor(kind: Sensor, offers: Offers) {
    const [words, { sensors }] = [this.words.setup, this.room];
    const found = (each: Sensor) => offers[each].some((offer) => offer.entity_id === sensors[each]);
    const options = offers[kind].map((each): Option => [each.entity_id, each.name]);
    const chosen = sensors[kind];
    if (chosen && !found(kind)) options.push([chosen, `${chosen} (${words.gone})`]);
    return picker(words.sensor[kind], [["", words.none], ...options], chosen ?? "", (id) => {
      // All three are checked again, so one that has gone would have every change refused.
      const kept = Object.fromEntries(SENSORS.map((each) => [each, found(each) ? sensors[each] : null]));
      this.choose({ sensors: { ...sensors, ...kept, [kind]: id || null } });
    });
  }

  private sound(kind: (typeof SOUNDS)[number]) {
    return html`<homesense-ambience-sound
      .hass=${this.hass}
      .household=${this.household}
      .label=${this.words.sound[kind]}
      .sound=${this.room.media[kind]}
      @chosen=${({ detail }: CustomEvent<Sound | null>) => {
        this.choose({ media: { ...this.room.media, [kind]: detail } });
      }}
    ></homesense-ambience-sound>`;
  }
}
