import { wording } from "../common/language";

export const WORDS = wording(
  {
    picker: {
      name: "HomeSense lamps",
      description: "The household's week in four lamps: warmth, joy, withdrawal and tension.",
    },
    title: "Our week",
    green: {
      warmth: { word: "Present", detail: "Care and kindness were heard" },
      joy: { word: "Present", detail: "Shared fun was heard" },
      withdrawal: { word: "Low", detail: "Green means little shutting out" },
      tension: { word: "Low", detail: "Green means little friction" },
    },
    amber: {
      warmth: { word: "Worth noticing", detail: "Few warm words were heard" },
      joy: { word: "Worth noticing", detail: "Little shared fun was heard" },
      withdrawal: { word: "Worth noticing", detail: "Some shutting out was heard" },
      tension: { word: "Worth noticing", detail: "Some friction was heard" },
    },
    grey: {
      exchanges: (heard: number, needed: number) => `${heard} of ${needed} conversations so far`,
      exchangesThen: (heard: number, needed: number) => `${heard} of the ${needed} conversations needed`,
      days: (heard: number, needed: number) => `Talk on ${heard} of the ${needed} days needed`,
      cannotJudge: { word: "Cannot tell", detail: "Not yet readable in your language" },
      noneYet: { word: "None heard yet", detail: "There may be some it missed" },
      unknown: { word: "Not known", detail: "" },
    },
    hint: "Tap a lamp to see why",
    noConnection: "It takes two lit lamps",
    why: {
      about: {
        warmth: "Affection, care, reassurance and thanks. Routine politeness does not count.",
        joy: "Laughing, playing, teasing and celebrating together.",
        withdrawal: "Someone reaches out, and the talk is closed down. Silence does not count.",
        tension: "Criticism, irritation or sarcasm between those present. Calm disagreement does not count.",
      },
      welcome: (value: string, line: string) => `This week is at ${value}. The lamp is green from ${line} up.`,
      unwelcome: (value: string, line: string) => `This week is at ${value}. The lamp is green below ${line}.`,
      higher: (usual: string) => `That is more than our usual ${usual}.`,
      usual: (usual: string) => `That is about our usual ${usual}.`,
      lower: (usual: string) => `That is less than our usual ${usual}.`,
      noUsual: "After three lit weeks it is also compared with our usual.",
      needs: (exchanges: number, days: number) =>
        `Grey is not green: a lamp needs ${exchanges} conversations on ${days} different days.`,
      noneYet: "It stays grey until this has been heard once. Until then, having none and missing it look the same.",
      cannotJudge: "There was enough talk, but this could not be judged in it.",
      machine: "A machine read the words, and it can misread them.",
      thisWeek: "This week",
      ourUsual: "Our usual",
    },
  },
  {
    el: {
      picker: {
        name: "Λυχνίες HomeSense",
        description: "Η εβδομάδα του σπιτιού σε τέσσερις λυχνίες: ζεστασιά, χαρά, απόσυρση και ένταση.",
      },
      title: "Η εβδομάδα μας",
      green: {
        warmth: { word: "Υπάρχει", detail: "Ακούστηκαν φροντίδα και καλοσύνη" },
        joy: { word: "Υπάρχει", detail: "Ακούστηκε κοινό κέφι" },
        withdrawal: { word: "Χαμηλή", detail: "Πράσινο σημαίνει λίγη απόσταση" },
        tension: { word: "Χαμηλή", detail: "Πράσινο σημαίνει λίγες τριβές" },
      },
      amber: {
        warmth: { word: "Αξίζει προσοχή", detail: "Ακούστηκαν λίγα ζεστά λόγια" },
        joy: { word: "Αξίζει προσοχή", detail: "Ακούστηκε λίγο κοινό κέφι" },
        withdrawal: { word: "Αξίζει προσοχή", detail: "Κάποιες κουβέντες κόπηκαν" },
        tension: { word: "Αξίζει προσοχή", detail: "Ακούστηκαν κάποιες τριβές" },
      },
      grey: {
        exchanges: (heard, needed) => `${heard} από ${needed} συζητήσεις ως τώρα`,
        exchangesThen: (heard, needed) => `${heard} από τις ${needed} συζητήσεις που χρειάζονται`,
        days: (heard, needed) => `Κουβέντα σε ${heard} από τις ${needed} ημέρες που χρειάζονται`,
        cannotJudge: { word: "Δεν κρίνεται", detail: "Δεν διαβάζεται ακόμη στη γλώσσα σας" },
        noneYet: { word: "Δεν ακούστηκε ακόμη", detail: "Ίσως κάτι του ξέφυγε" },
        unknown: { word: "Άγνωστο", detail: "" },
      },
      hint: "Πατήστε μια λυχνία για να δείτε γιατί",
      noConnection: "Χρειάζονται δύο αναμμένες λυχνίες",
      why: {
        about: {
          warmth: "Στοργή, φροντίδα, καθησύχαση και ευγνωμοσύνη. Η τυπική ευγένεια δεν μετρά.",
          joy: "Γέλιο, παιχνίδι, πειράγματα και γιορτή, όλοι μαζί.",
          withdrawal: "Κάποιος πλησιάζει και η κουβέντα κόβεται. Η σιωπή δεν μετρά.",
          tension: "Επίκριση, εκνευρισμός ή ειρωνεία ανάμεσα στους παρόντες. Η ήρεμη διαφωνία δεν μετρά.",
        },
        welcome: (value, line) => `Αυτή η εβδομάδα είναι στο ${value}. Η λυχνία πρασινίζει από ${line} και πάνω.`,
        unwelcome: (value, line) => `Αυτή η εβδομάδα είναι στο ${value}. Η λυχνία πρασινίζει κάτω από ${line}.`,
        higher: (usual) => `Είναι πάνω από το συνηθισμένο μας ${usual}.`,
        usual: (usual) => `Είναι κοντά στο συνηθισμένο μας ${usual}.`,
        lower: (usual) => `Είναι κάτω από το συνηθισμένο μας ${usual}.`,
        noUsual: "Μετά από τρεις αναμμένες εβδομάδες συγκρίνεται και με το συνηθισμένο μας.",
        needs: (exchanges, days) =>
          `Το γκρι δεν είναι πράσινο: μια λυχνία χρειάζεται ${exchanges} συζητήσεις σε ${days} διαφορετικές ημέρες.`,
        noneYet: "Μένει γκρι ώσπου να ακουστεί μία φορά. Ως τότε, το να μην υπάρχει και το να ξεφεύγει μοιάζουν ίδια.",
        cannotJudge: "Ακούστηκε αρκετή κουβέντα, αλλά αυτό δεν μπόρεσε να κριθεί.",
        machine: "Τα λόγια τα διάβασε μια μηχανή, και μπορεί να κάνει λάθος.",
        thisWeek: "Αυτή η εβδομάδα",
        ourUsual: "Το συνηθισμένο μας",
      },
    },
  },
);
