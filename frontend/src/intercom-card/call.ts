import type { Connection, Message, Unsubscribe } from "../common/home-assistant";
import { Handset } from "./handset";

/** A second of talk. On a stalled connection, more would only arrive too late. */
const MOST_UNSENT_BYTES = 32_000;
/** By the name of what `getUserMedia` throws. */
const MICROPHONE: Record<string, string> = {
  NotAllowedError: "microphone_denied",
  SecurityError: "microphone_denied",
  NotFoundError: "microphone_missing",
};

type News =
  | { type: "ready"; handler_id: number }
  | { type: "ringing" | "open" }
  | { type: "audio"; pcm: string }
  | { type: "refused" | "ended"; reason: string };

export interface Person {
  id: string;
  name: string;
}

/** One call, over Home Assistant's own connection. However it ends, the microphone is let go. */
export class Call {
  stage: "microphone" | "dialling" | "ringing" | "open" | "refused" | "ended" = "microphone";
  /** Why it was refused or ended. */
  reason = "";
  opened?: number;

  private handset?: Handset;
  private handler?: number;
  private unsubscribe?: Unsubscribe;
  private connected = true;

  constructor(
    readonly person: Person,
    private readonly connection: Connection,
    private readonly changed: () => void,
    private readonly message: Message = { type: "homesense/call", resident_id: person.id },
  ) {
    connection.addEventListener("disconnected", this.drop);
    window.addEventListener("pagehide", this.hangUp);
    void this.dial();
  }

  get over(): boolean {
    return this.stage === "refused" || this.stage === "ended";
  }

  readonly hangUp = (): void => {
    this.end("you");
  };

  end(reason: string, stage: "refused" | "ended" = "ended"): void {
    if (this.over) return;
    [this.stage, this.reason] = [stage, reason];
    this.handset?.close();
    window.removeEventListener("pagehide", this.hangUp);
    this.connection.removeEventListener("disconnected", this.drop);
    this.leave();
    this.changed();
  }

  private async dial(): Promise<void> {
    try {
      // First, so that no room rings for a caller who cannot be heard.
      this.handset = new Handset();
      await this.handset.open(this.send, () => {
        this.end("microphone_lost");
      });
    } catch (error) {
      this.end(MICROPHONE[(error as Error).name] ?? "microphone_failed", "refused");
    }
    if (this.over) return;
    this.stage = "dialling";
    this.changed();
    // Resubscribing would ring again by itself after a dropped connection.
    this.connection.subscribeMessage(this.take, this.message, { resubscribe: false }).then(
      (unsubscribe) => {
        this.unsubscribe = unsubscribe;
        if (this.over) this.leave();
      },
      (failure: unknown) => {
        this.end((failure as { code?: string }).code ?? "other", "refused");
      },
    );
  }

  private readonly take = (news: News): void => {
    if (this.over) return;
    switch (news.type) {
      case "ready":
        this.handler = news.handler_id;
        break;
      case "audio":
        if (this.stage === "open") this.handset?.play(news.pcm);
        break;
      case "ringing":
      case "open":
        this.stage = news.type;
        if (news.type === "open") this.opened = Date.now();
        this.tick();
        break;
      case "refused":
      case "ended":
        this.end(news.reason, news.type);
    }
  };

  /** While the call is open, its stopwatch changes each second. */
  private readonly tick = (): void => {
    this.changed();
    if (this.stage === "open") window.setTimeout(this.tick, 1000 - ((Date.now() - (this.opened ?? 0)) % 1000));
  };

  /** Nothing leaves the browser until the call is open. */
  private readonly send = (pcm: Uint8Array): void => {
    const { socket } = this.connection;
    if (this.stage !== "open" || this.handler === undefined || socket?.readyState !== WebSocket.OPEN) return;
    if (socket.bufferedAmount <= MOST_UNSENT_BYTES) socket.send(Uint8Array.of(this.handler, ...pcm));
  };

  private readonly drop = (): void => {
    this.connected = false;
    this.end("disconnected");
  };

  /** A subscription dies with its socket, and on the next socket its id may be someone else's. */
  private leave(): void {
    if (this.connected) this.unsubscribe?.().catch(() => undefined);
    this.unsubscribe = undefined;
  }
}
