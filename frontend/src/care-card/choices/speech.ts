import { Query } from "../../common/query";
import { Choice } from "./choice";

const OPENINGS = ["cloud_speech", "cloud_phone"] as const;
// A ward's spoken "I agree" changes the answer, and nothing announces it.
const WAITING_SECONDS = 3;

type Openings = Record<(typeof OPENINGS)[number], boolean>;

/** The two choices of the Me card without which reminders and the companion have no words. */
export class Speech extends Choice {
  private readonly held = new Query<Openings & { waiting: Partial<Openings> | null }>(
    this,
    () => this.about("voice/get"),
    {
      after: () => this.changes,
      fresh: (held) => (held?.waiting ? WAITING_SECONDS : undefined),
    },
  );

  protected override render() {
    const [words, { answer, failure }] = [this.words.speech, this.held];
    if (!answer) return this.section(words.title, "", this.pending(failure));
    // A new request replaces the one that waits for a ward's word, so what waits is asked for again with it.
    const opening = (each: keyof Openings) =>
      this.choice(words[each], { on: answer[each], waits: Boolean(answer.waiting?.[each]) }, (on) =>
        this.about("voice/update", { ...answer.waiting, [each]: on }),
      );
    return this.section(words.title, "", OPENINGS.map(opening));
  }
}
