import type { ReactiveController, ReactiveControllerHost } from "lit";

import type { Connection, HomeAssistant, Unsubscribe } from "./home-assistant";
import type { Household } from "./household";

const RETRY_MS = 3000;

export type Host = ReactiveControllerHost & HTMLElement & { hass?: HomeAssistant; household?: Household | null };

/** Keeps a card supplied with the household's state. */
export class Feed implements ReactiveController {
  private connection?: Connection;
  private unsubscribe?: Unsubscribe;
  private retry?: number;
  /** Rises whenever a subscription is given up, so that its late answers can be told apart. */
  private attempt = 0;

  constructor(private readonly host: Host) {
    host.addController(this);
  }

  hostConnected(): void {
    this.hostUpdate();
  }

  hostUpdate(): void {
    const connection = this.host.hass?.connection;
    if (!connection || connection === this.connection || !this.host.isConnected) return;
    this.hostDisconnected();
    this.connection = connection;
    connection.addEventListener("ready", this.subscribe);
    connection.addEventListener("disconnected", this.lose);
    this.subscribe();
  }

  hostDisconnected(): void {
    this.giveUp();
    this.connection?.removeEventListener("ready", this.subscribe);
    this.connection?.removeEventListener("disconnected", this.lose);
    this.connection = undefined;
  }

  private readonly subscribe = (): void => {
    this.giveUp();
    const attempt = this.attempt;
    const onEvent = (event: { state: Household | null }): void => {
      if (attempt === this.attempt) this.show(event.state);
    };
    // After a restart Home Assistant takes connections before the integration has loaded. The connection's own
    // resubscribing tries once and then stays silent, so it is done here instead.
    this.connection?.subscribeMessage(onEvent, { type: "homesense/subscribe" }, { resubscribe: false }).then(
      (unsubscribe) => {
        if (attempt === this.attempt) this.unsubscribe = unsubscribe;
        else unsubscribe().catch(() => undefined);
      },
      () => {
        if (attempt !== this.attempt) return;
        this.show(null);
        this.retry = window.setTimeout(this.subscribe, RETRY_MS);
      },
    );
  };

  private readonly lose = (): void => {
    // The subscription died with the socket, and on the next socket its id may be someone else's.
    this.unsubscribe = undefined;
    this.giveUp();
    this.show(null);
  };

  private giveUp(): void {
    this.attempt += 1;
    window.clearTimeout(this.retry);
    this.unsubscribe?.().catch(() => undefined);
    this.unsubscribe = undefined;
  }

  private show(household: Household | null): void {
    this.host.household = household;
  }
}
