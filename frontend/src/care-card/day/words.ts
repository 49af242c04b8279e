import { wording } from "../../common/language";

export const WORDS = wording(
  {
    outline: "The day’s outline",
    earlier: "Earlier day",
    later: "Later day",
    kind: {
      heard: "Voice heard",
      out: "Out",
      cooking: "Cooking",
      water_use: "Water running",
      personal_care: "Washing or grooming",
      media: "Television or music",
    },
    nothing: "Nothing was recorded on this day.",
    notAll: "This is only what was heard since care was agreed to. A blank does not mean that nothing happened.",
    trends: "Trends",
    span: "Days shown",
    active: "Up and about",
    still: "Still",
    unknown: "Not known",
    counts: { low: "Low remarks heard", concerns: "Health worries heard", emergencies: "Emergencies" },
    learning: (days: number, needs: number) =>
      `An unusual stillness is noticed only once the routine is known. ${days} of ${needs} days have been seen.`,
    byDay: "Day by day",
    columns: ["Day", "Hours known", "Hours about", "Low", "Worries", "Emergencies"],
  },
  {
    el: {
      outline: "Σύνοψη της ημέρας",
      earlier: "Προηγούμενη ημέρα",
      later: "Επόμενη ημέρα",
      kind: {
        heard: "Ακούστηκε η φωνή",
        out: "Έξω",
        cooking: "Μαγείρεμα",
        water_use: "Τρεχούμενο νερό",
        personal_care: "Πλύσιμο ή περιποίηση",
        media: "Τηλεόραση ή μουσική",
      },
      nothing: "Δεν καταγράφηκε τίποτα αυτή την ημέρα.",
      notAll:
        "Αυτά είναι μόνο όσα ακούστηκαν αφότου δόθηκε συγκατάθεση για φροντίδα. Ένα κενό δεν σημαίνει ότι δεν έγινε τίποτα.",
      trends: "Τάσεις",
      span: "Ημέρες που εμφανίζονται",
      active: "Κίνηση",
      still: "Ησυχία",
      unknown: "Άγνωστο",
      counts: { low: "Φράσεις κακοκεφιάς", concerns: "Ανησυχίες για την υγεία", emergencies: "Έκτακτες ανάγκες" },
      learning: (days, needs) =>
        `Η ασυνήθιστη ησυχία εντοπίζεται μόνο αφού γίνει γνωστή η ρουτίνα. Ημέρες ως τώρα: ${days} από ${needs}.`,
      byDay: "Ημέρα προς ημέρα",
      columns: ["Ημέρα", "Γνωστές ώρες", "Ώρες κίνησης", "Κακοκεφιά", "Ανησυχίες", "Έκτακτα"],
    },
  },
);
