/** The parts of Home Assistant's frontend objects that the cards use. */

export type Unsubscribe = () => Promise<void>;

export interface Connection {
  subscribeMessage(
    callback: (event: never) => void,
    message: { type: string },
    options: { resubscribe: boolean },
  ): Promise<Unsubscribe>;
  addEventListener(type: "ready" | "disconnected", listener: () => void): void;
  removeEventListener(type: "ready" | "disconnected", listener: () => void): void;
}

export interface HomeAssistant {
  connection: Connection;
  config: { time_zone: string };
  locale: { language: string; time_format?: string; time_zone?: string };
  themes: { darkMode: boolean };
}
