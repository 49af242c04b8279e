/** The parts of Home Assistant's frontend objects that the cards use. */

export type Unsubscribe = () => Promise<void>;

export interface Message {
  type: string;
  [field: string]: unknown;
}

/** What a refused command rejects with. A lost connection rejects with a bare number instead. */
export interface Failure {
  code?: string;
  translation_placeholders?: { detail?: string };
}

export interface Connection {
  /** Replaced at each reconnection. Binary messages go through it. */
  socket?: WebSocket;
  sendMessagePromise<Answer>(message: Message): Promise<Answer>;
  subscribeMessage(
    callback: (event: never) => void,
    message: Message,
    options: { resubscribe: boolean },
  ): Promise<Unsubscribe>;
  addEventListener(type: "ready" | "disconnected", listener: () => void): void;
  removeEventListener(type: "ready" | "disconnected", listener: () => void): void;
}

export interface Entity {
  entity_id: string;
  attributes: { friendly_name?: string; user_id?: string; device_class?: string };
}

export interface HomeAssistant {
  connection: Connection;
  areas?: Record<string, { name: string }>;
  config: { time_zone: string; country?: string | null; language?: string };
  devices?: Record<string, { identifiers: [string, string][]; name?: string | null }>;
  entities: Record<string, { entity_id: string; device_id?: string; platform?: string; translation_key?: string }>;
  states: Record<string, Entity>;
  formatEntityState?: (entity: Entity, state: string) => string;
  locale: { language: string; time_format?: string; time_zone?: string };
  themes: { darkMode: boolean };
  user?: { id?: string; name: string; is_admin: boolean };
}

/** For what is asked of a card before it has been handed anything, such as its name in the picker. */
export function pageHass(): HomeAssistant | undefined {
  return document.querySelector<HTMLElement & { hass?: HomeAssistant }>("home-assistant")?.hass;
}
