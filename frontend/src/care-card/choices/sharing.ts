import { Choice } from "./choice";

export class Sharing extends Choice {
  private readonly reminders = this.watch<{ share: boolean; todo: boolean }>(() =>
    this.about("care/reminders/sharing"),
  );

  protected override render() {
    const [words, { answer, failure }] = [this.words.sharing, this.reminders];
    const sharing = (fields: object) => this.about("care/reminders/sharing", fields);
    return this.section(words.title, words.help, [
      this.choice(words.words, { on: this.circle.share_words, waits: this.waits("share_words") }, (on) =>
        this.about("care/update", { share_words: on }),
      ),
      answer
        ? [
            this.choice(words.reminders, { on: answer.share, waits: this.waits("reminders_share") }, (share) =>
              sharing({ share }),
            ),
            this.choice(
              words.todo,
              { on: answer.todo, waits: this.waits("reminders_todo") },
              (todo) => sharing({ todo, everyone_can_read: todo }),
              answer.todo ? undefined : words.todo,
            ),
          ]
        : this.pending(failure),
    ]);
  }
}
