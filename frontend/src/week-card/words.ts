import { wording } from "../common/language";

export const WORDS = wording(
  {
    picker: { name: "HomeSense week", description: "Three questions for the kitchen table, and the week's report." },
    title: "To talk about",
    questions: "Three questions for the kitchen table",
    whole: "Read the whole report",
    mayMean: "It may mean",
    orElse: "Bear in mind",
    sure: {
      low: "Not very sure: only part of a week is ever heard.",
      fair: "Fairly sure: it rests on many conversations.",
    },
    reworded: (model: string) => `The opening was reworded by ${model}. The lamps and figures were not.`,
    own: "Include my own part",
    ownHelp: "Only you see it here, but it is printed and saved too.",
    pair: (name: string) => `You and ${name}`,
    noPairs: "No talk between just you and one other person was heard that week.",
    print: "Print",
    save: "Save",
    first: (day: string) => `The first report comes on ${day}.`,
    later: "The first report comes on the Monday after listening begins.",
    promise: "It brings three questions to talk over together, and it names nobody.",
  },
  {
    el: {
      picker: {
        name: "Εβδομάδα HomeSense",
        description: "Τρεις ερωτήσεις για το τραπέζι της κουζίνας, και η αναφορά της εβδομάδας.",
      },
      title: "Για κουβέντα",
      questions: "Τρεις ερωτήσεις για το τραπέζι της κουζίνας",
      whole: "Ολόκληρη η αναφορά",
      mayMean: "Ίσως σημαίνει",
      orElse: "Ας θυμόμαστε",
      sure: {
        low: "Όχι πολύ σίγουρο: ακούγεται πάντα μόνο ένα μέρος της εβδομάδας.",
        fair: "Αρκετά σίγουρο: στηρίζεται σε πολλές συζητήσεις.",
      },
      reworded: (model) => `Την εισαγωγή την αναδιατύπωσε το ${model}. Τις λυχνίες και τους αριθμούς όχι.`,
      own: "Μαζί με το δικό μου μέρος",
      ownHelp: "Εδώ το βλέπετε μόνο εσείς, αλλά τυπώνεται και αποθηκεύεται κι αυτό.",
      pair: (name) => `Εσείς και ${name}`,
      noPairs: "Εκείνη την εβδομάδα δεν ακούστηκε κουβέντα μόνο ανάμεσα σε εσάς και ένα άλλο άτομο.",
      print: "Εκτύπωση",
      save: "Αποθήκευση",
      first: (day) => `Η πρώτη αναφορά έρχεται: ${day}.`,
      later: "Η πρώτη αναφορά έρχεται τη Δευτέρα αφού αρχίσει η ακρόαση.",
      promise: "Φέρνει τρεις ερωτήσεις για να τις συζητήσετε μαζί, και δεν κατονομάζει κανέναν.",
    },
  },
);
