import { wording } from "../../common/language";

export const WORDS = wording(
  {
    newer: "Newer",
    older: "Older",
    page: (first: number, last: number, all: number) => `${first}–${last} of ${all}`,
    deleteAll: "Delete all",
    things: {
      title: "Where my things are",
      help: (wake: string) => `Only you see these. You can also say “${wake}, my glasses are in the hall drawer”.`,
      none: "No place has been noted.",
      moved: "no longer where it was",
      thing: "What",
      place: "Where",
      examples: { thing: "my glasses", place: "in the hall drawer" },
    },
    memories: {
      title: "My memories",
      help: "Only you see these. The companion draws on them.",
      none: "No memory is kept.",
      text: "Something to remember",
    },
    talks: {
      title: "My talks with the companion",
      help: "Only you see these. They are kept until you delete them.",
      none: "No talk is kept.",
      gone: "Delete this talk for good, with the memories, illustrations and drafts that came of it?",
      allGone: "Delete every talk for good, with the memories, illustrations and drafts that came of them?",
    },
    illustrations: {
      title: "Illustrations",
      help: "Drawn by a computer, from a few words.",
      sent: (scene: string) => `What was sent: ${scene}`,
    },
    sightings: {
      title: "What cameras noted",
      help: "A machine’s guesses, kept for seven days. No picture is kept.",
      allGone: "Delete all that cameras noted, for good?",
    },
  },
  {
    el: {
      newer: "Νεότερα",
      older: "Παλαιότερα",
      page: (first, last, all) => `${first}–${last} από ${all}`,
      deleteAll: "Διαγραφή όλων",
      things: {
        title: "Πού είναι τα πράγματά μου",
        help: (wake) => `Τα βλέπετε μόνο εσείς. Μπορείτε και να πείτε «${wake}, τα γυαλιά μου είναι στο συρτάρι».`,
        none: "Δεν έχει σημειωθεί καμία θέση.",
        moved: "δεν είναι πια εκεί που ήταν",
        thing: "Τι",
        place: "Πού",
        examples: { thing: "τα γυαλιά μου", place: "στο συρτάρι" },
      },
      memories: {
        title: "Οι αναμνήσεις μου",
        help: "Τις βλέπετε μόνο εσείς. Η συντροφιά αντλεί από αυτές.",
        none: "Δεν φυλάσσεται καμία ανάμνηση.",
        text: "Κάτι να θυμάμαι",
      },
      talks: {
        title: "Οι κουβέντες μου με τη συντροφιά",
        help: "Τις βλέπετε μόνο εσείς. Φυλάσσονται μέχρι να τις διαγράψετε.",
        none: "Δεν φυλάσσεται καμία κουβέντα.",
        gone: "Να διαγραφεί οριστικά η κουβέντα, μαζί με τις αναμνήσεις, τις εικόνες και τα προσχέδια που βγήκαν από αυτήν;",
        allGone:
          "Να διαγραφούν οριστικά όλες οι κουβέντες, μαζί με τις αναμνήσεις, τις εικόνες και τα προσχέδια που βγήκαν από αυτές;",
      },
      illustrations: {
        title: "Εικόνες",
        help: "Τις ζωγράφισε υπολογιστής, από λίγες λέξεις.",
        sent: (scene) => `Τι στάλθηκε: ${scene}`,
      },
      sightings: {
        title: "Τι σημείωσαν οι κάμερες",
        help: "Εικασίες μηχανής, που φυλάσσονται επτά ημέρες. Δεν φυλάσσεται καμία εικόνα.",
        allGone: "Να διαγραφούν οριστικά όσα σημείωσαν οι κάμερες;",
      },
    },
  },
);
