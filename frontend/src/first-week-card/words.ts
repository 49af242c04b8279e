import { wording } from "../common/language";

export const WORDS = wording(
  {
    picker: {
      name: "HomeSense first week",
      description: "What has been heard so far, and when the lamps can light. It hides itself once they have.",
    },
    title: "Your first week",
    earliest: (day: string) => `The lamps can light on ${day} at the earliest.`,
    notYet: "A few steps, and about three days of ordinary talk, light the lamps.",
    lit: "The lamps have lit, so this card shows only while you edit the dashboard.",
    steps: "Getting started",
    done: "Done",
    toDo: "To do",
    sentinel: { name: "Place a sentinel", help: "It is a room microphone. Put it where you talk most." },
    join: { name: "Join, and let your talk count if you wish", help: "Do this in the Me card, on your own login." },
    enrol: { name: "Teach it your voice", help: "Read eight lines aloud from the Me card." },
    others: { name: "Invite the others", help: "Only talk between two or more people who have agreed counts." },
    heard: "Heard so far",
    conversations: (heard: number, needed: number) => `${heard} of ${needed} conversations`,
    days: (heard: number, needed: number) => `Talk on ${heard} of ${needed} days`,
    counted: "Each day is counted after midnight.",
    listened: "Time listened to",
  },
  {
    el: {
      picker: {
        name: "Πρώτη εβδομάδα HomeSense",
        description: "Τι έχει ακουστεί ως τώρα και πότε μπορούν να ανάψουν οι λυχνίες. Κρύβεται μόλις ανάψουν.",
      },
      title: "Η πρώτη σας εβδομάδα",
      earliest: (day) => `Οι λυχνίες μπορούν να ανάψουν το νωρίτερο: ${day}.`,
      notYet: "Λίγα βήματα και περίπου τρεις ημέρες καθημερινής κουβέντας ανάβουν τις λυχνίες.",
      lit: "Οι λυχνίες άναψαν, οπότε η κάρτα φαίνεται μόνο όσο επεξεργάζεστε τον πίνακα.",
      steps: "Πρώτα βήματα",
      done: "Έγινε",
      toDo: "Εκκρεμεί",
      sentinel: {
        name: "Τοποθετήστε έναν φρουρό",
        help: "Είναι μικρόφωνο δωματίου. Βάλτε τον εκεί που μιλάτε πιο πολύ.",
      },
      join: {
        name: "Γίνετε μέλος και, αν θέλετε, αφήστε τις κουβέντες σας να μετρούν",
        help: "Στην κάρτα «Εγώ», από τον δικό σας λογαριασμό.",
      },
      enrol: { name: "Μάθετέ του τη φωνή σας", help: "Διαβάστε δυνατά οκτώ γραμμές από την κάρτα «Εγώ»." },
      others: {
        name: "Καλέστε και τους άλλους",
        help: "Μετρά μόνο η κουβέντα ανάμεσα σε δύο ή περισσότερους που συμφώνησαν.",
      },
      heard: "Τι ακούστηκε ως τώρα",
      conversations: (heard, needed) => `${heard} από ${needed} συζητήσεις`,
      days: (heard, needed) => `Κουβέντα σε ${heard} από ${needed} ημέρες`,
      counted: "Κάθε ημέρα μετριέται μετά τα μεσάνυχτα.",
      listened: "Χρόνος ακρόασης",
    },
  },
);
