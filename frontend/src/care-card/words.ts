import { wording } from "../common/language";

/** What the card itself and several of its sections say. Each tab's own words are in its folder. */
export const CARE = wording(
  {
    picker: { name: "HomeSense care", description: "Alerts, reminders, the day and the profile of someone in care." },
    title: "Care",
    notMedical:
      "HomeSense is not a medical device. It can miss a call for help, and it does not call emergency services.",
    tooOld: "Care needs a newer HomeSense add-on.",
    nobody: "Nobody has chosen you as their carer. To be looked after yourself, first join in the Me card.",
    off: "Care is off until you agree to it, under Choices. Your reminders work without it.",
    whom: "Whose care",
    sections: "Sections",
    tabs: {
      reminders: "Reminders",
      day: "Day",
      alerts: "Alerts",
      profile: "Profile",
      memories: "Memories",
      choices: "Choices",
    },
    youAre: { carer: "you are a carer", viewer: "you can only look", guardian: "you are their guardian" },
    preview: {
      start: "See what my carers see",
      banner: "This is all that your carers see.",
      end: "Back to my own view",
    },
    save: "Save",
    cancel: "Cancel",
    edit: "Change",
    add: "Add",
    choose: "Choose…",
    remove: "Remove",
    delete: "Delete",
    forGood: "Delete this for good?",
    yesDelete: "Yes, delete",
    more: "Show more",
  },
  {
    el: {
      picker: {
        name: "Φροντίδα HomeSense",
        description: "Ειδοποιήσεις, υπενθυμίσεις, η ημέρα και το προφίλ ενός ανθρώπου που φροντίζετε.",
      },
      title: "Φροντίδα",
      notMedical:
        "Το HomeSense δεν είναι ιατρική συσκευή. Μπορεί να μην ακούσει μια κλήση για βοήθεια, και δεν καλεί τις υπηρεσίες έκτακτης ανάγκης.",
      tooOld: "Η φροντίδα χρειάζεται νεότερο πρόσθετο HomeSense.",
      nobody:
        "Κανείς δεν σας έχει διαλέξει για φροντιστή. Για να έχετε εσείς φροντίδα, γίνετε πρώτα μέλος στην κάρτα Εγώ.",
      off: "Η φροντίδα είναι κλειστή μέχρι να συμφωνήσετε, στις Επιλογές. Οι υπενθυμίσεις λειτουργούν και χωρίς αυτήν.",
      whom: "Ποιου η φροντίδα",
      sections: "Ενότητες",
      tabs: {
        reminders: "Υπενθυμίσεις",
        day: "Ημέρα",
        alerts: "Ειδοποιήσεις",
        profile: "Προφίλ",
        memories: "Αναμνήσεις",
        choices: "Επιλογές",
      },
      youAre: { carer: "είστε φροντιστής", viewer: "μπορείτε μόνο να βλέπετε", guardian: "είστε κηδεμόνας" },
      preview: {
        start: "Τι βλέπουν οι φροντιστές μου",
        banner: "Αυτά είναι όλα όσα βλέπουν οι φροντιστές σας.",
        end: "Πίσω στα δικά μου",
      },
      save: "Αποθήκευση",
      cancel: "Άκυρο",
      edit: "Αλλαγή",
      add: "Προσθήκη",
      choose: "Διαλέξτε…",
      remove: "Αφαίρεση",
      delete: "Διαγραφή",
      forGood: "Να διαγραφεί οριστικά;",
      yesDelete: "Ναι, διαγραφή",
      more: "Περισσότερα",
    },
  },
);
