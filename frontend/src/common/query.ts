import type { ReactiveController } from "lit";

import type { Host } from "./feed";
import type { Failure, Message } from "./home-assistant";

const RETRY_MS = 10_000;
const FINAL = ["invalid", "not_allowed", "not_found"];

interface Options<Answer> {
  /** It is asked again whenever this changes. */
  after?: () => unknown;
  /** How many seconds an answer stays fresh, if not for good. */
  fresh?: (answer: Answer | undefined) => number | undefined;
}

/** One command's answer, kept up to date while its host is on the page and the engine can be reached. */
export class Query<Answer> implements ReactiveController {
  /** The last answer stays while the next is on its way, so that nothing jumps. */
  answer?: Answer;
  failure?: Failure;

  private asked?: string;
  private timer?: number;
  /** Rises with each question, so that a late answer to an earlier one can be told apart. */
  private attempt = 0;

  constructor(
    private readonly host: Host,
    private readonly question: () => Message | undefined,
    private readonly options: Options<Answer> = {},
  ) {
    host.addController(this);
  }

  hostConnected(): void {
    this.host.requestUpdate();
  }

  hostUpdate(): void {
    const question = this.host.household && this.host.isConnected ? this.question() : undefined;
    const asked = question && JSON.stringify([question, this.options.after?.()]);
    if (asked === this.asked) return;
    this.asked = asked;
    this.refresh();
  }

  hostDisconnected(): void {
    this.asked = undefined;
    this.refresh();
  }

  readonly refresh = (): void => {
    window.clearTimeout(this.timer);
    const attempt = (this.attempt += 1);
    const question = this.asked ? this.question() : undefined;
    if (!question) return;
    this.host.hass?.connection.sendMessagePromise<Answer>(question).then(
      (answer) => {
        if (attempt === this.attempt) this.take(answer);
      },
      (failure: unknown) => {
        if (attempt === this.attempt) this.take(undefined, failure as Failure);
      },
    );
  };

  /** Take an answer that came another way, such as from a command that changed it. */
  take(answer: Answer | undefined, failure?: Failure): void {
    window.clearTimeout(this.timer);
    this.attempt += 1;
    [this.answer, this.failure] = [answer, failure];
    const wait = failure && !FINAL.includes(failure.code ?? "") ? RETRY_MS : 1000 * (this.options.fresh?.(answer) ?? 0);
    if (wait) this.timer = window.setTimeout(this.refresh, wait);
    this.host.requestUpdate();
  }
}
