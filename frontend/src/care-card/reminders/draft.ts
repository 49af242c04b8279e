/** A reminder as its form holds it, and the way back to what the engine takes. */
import { type ACTIVITIES, EVERY_DAY, type Reminder, type When } from "./reminder";

export interface Draft {
  /** The reminder that is being changed, as it was when that began. */
  of?: Reminder;
  text: string;
  kind: When["kind"];
  at: string;
  time: string;
  days: number[];
  room: string;
  activity: (typeof ACTIVITIES)[number];
  repeat: boolean;
  entity: string;
  state: string;
  /** Empty leaves it to the engine, which reads it from the text. */
  medicine: "" | "yes" | "no";
  private: boolean;
}

export function draftOf(of: Reminder | undefined, room: string): Draft {
  const when = {
    kind: "daily",
    time: "09:00",
    days: EVERY_DAY,
    room,
    activity: "cooking",
    repeat: true,
    ...of?.when,
  } as const;
  return {
    of,
    text: of?.text ?? "",
    ...when,
    at: of?.when.kind === "once" ? of.when.at.slice(0, 16) : "",
    entity: of?.done_when?.entity_id ?? "",
    state: of?.done_when?.state ?? "",
    medicine: of ? (of.medicine ? "yes" : "no") : "",
    private: of?.private ?? false,
  };
}

function whenOf({ kind, at, time, days, room, activity, repeat }: Draft): object {
  return {
    kind,
    ...{
      once: { at },
      daily: { time, days },
      room: { room, repeat },
      activity: { activity, repeat },
      leaving: { repeat },
    }[kind],
  };
}

function fieldsOf(draft: Draft): Record<string, unknown> {
  return {
    text: draft.text.trim(),
    when: whenOf(draft),
    done_when: draft.entity ? { entity_id: draft.entity, state: draft.state } : null,
    medicine: draft.medicine ? draft.medicine === "yes" : undefined,
    private: draft.private,
  };
}

/** Only what was changed: a time that has passed would be refused, and someone else may have changed the rest. */
export function changesIn(draft: Draft): Record<string, unknown> {
  const before = draft.of ? fieldsOf(draftOf(draft.of, draft.room)) : {};
  const changes = Object.fromEntries(
    Object.entries(fieldsOf(draft)).filter(([key, value]) => JSON.stringify(value) !== JSON.stringify(before[key])),
  );
  if (!("text" in changes)) return changes;
  // It is spoken in the language that it is written in, and a dose stays one when it is reworded.
  const language = /\p{Script=Greek}/u.test(draft.text) ? "el" : "en";
  return { ...changes, language, ...(draft.medicine === "yes" && { medicine: true }) };
}
