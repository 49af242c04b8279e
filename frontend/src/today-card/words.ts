import { wording } from "../common/language";

export const WORDS = wording(
  {
    picker: {
      name: "HomeSense today",
      description: "The date, what is next, who is coming and where the family is, in large type.",
    },
    title: "Today",
    options: {
      resident: "Whose day (their calendars are chosen in the Care card)",
      people: "People to show (everyone, if none)",
      bad: "The resident must be an id, and the people a list.",
    },
    parts: {
      early: (day: string) => `Very early on ${day}`,
      morning: (day: string) => `${day} morning`,
      afternoon: (day: string) => `${day} afternoon`,
      evening: (day: string) => `${day} evening`,
      night: (day: string) => `${day} night`,
    },
    next: "What is next",
    coming: "Who is coming",
    family: "Where everyone is",
    now: "Now",
    allDay: "All day",
    nothingNext: "Nothing else is in the calendar for today or tomorrow.",
    nobodyComing: "No visit is in the calendar for today.",
    noCalendar: "No calendar has been chosen in the Care card.",
    unavailable: "A calendar did not answer, so there may be more.",
    unknown: "Not known",
    where: { home: "At home", away: "Out", unknown: "Not known" },
  },
  {
    el: {
      picker: {
        name: "Σήμερα στο HomeSense",
        description: "Η ημερομηνία, τι ακολουθεί, ποιος έρχεται και πού είναι η οικογένεια, με μεγάλα γράμματα.",
      },
      title: "Σήμερα",
      options: {
        resident: "Ποιου η ημέρα (τα ημερολόγια ορίζονται στην κάρτα Φροντίδα)",
        people: "Άτομα που εμφανίζονται (όλα, αν δεν οριστεί κανένα)",
        bad: "Ο ένοικος πρέπει να είναι αναγνωριστικό, και τα άτομα λίστα.",
      },
      parts: {
        early: (day) => `${day} ξημερώματα`,
        morning: (day) => `${day} πρωί`,
        afternoon: (day) => `${day} μεσημέρι`,
        evening: (day) => `${day} απόγευμα`,
        night: (day) => `${day} βράδυ`,
      },
      next: "Τι ακολουθεί",
      coming: "Ποιος έρχεται",
      family: "Πού είναι ο καθένας",
      now: "Τώρα",
      allDay: "Όλη μέρα",
      nothingNext: "Το ημερολόγιο δεν έχει κάτι άλλο για σήμερα ή αύριο.",
      nobodyComing: "Το ημερολόγιο δεν έχει επίσκεψη για σήμερα.",
      noCalendar: "Δεν έχει επιλεγεί ημερολόγιο στην κάρτα Φροντίδα.",
      unavailable: "Ένα ημερολόγιο δεν απάντησε, οπότε ίσως υπάρχουν κι άλλα.",
      unknown: "Άγνωστο",
      where: { home: "Στο σπίτι", away: "Έξω", unknown: "Άγνωστο" },
    },
  },
);
