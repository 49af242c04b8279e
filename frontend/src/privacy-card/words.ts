import { wording } from "../common/language";

export const WORDS = wording(
  {
    picker: { name: "HomeSense privacy", description: "One big pause button, the countdown, and each room's state." },
    title: "Privacy",
    pause: "Pause listening",
    resume: "Resume listening",
    lasting: (time: string) => `for ${time}`,
    left: "Time until listening resumes",
    listening: (rooms: number) => (rooms === 1 ? "Listening in 1 room" : `Listening in ${rooms} rooms`),
    nowhere: "No room is listened to",
    pauseFor: "Pause for",
    say: (name: string) => `Anyone may also say “${name}, stop”.`,
    trial: {
      start: "Try it",
      running: (name: string) => `Say “${name}, stop” now. If it is heard, the house pauses.`,
      caught: "It was heard.",
      missed: "It was not heard. Try again nearer to a sentinel.",
    },
    rooms: "Rooms",
    modeOf: (room: string) => `${room} mode`,
    means: { full: "Talk and sounds count", safety_only: "Nothing is written down", off: "The microphone is off" },
    paused: "Paused",
    onlyForHelp: "Paused, but listening for help",
    keepsListening: "In this home, a pause leaves the microphones on for calls for help. Nothing else counts.",
    waiting: (mode: string) => `“${mode}” waits for those whose room it is`,
  },
  {
    el: {
      picker: {
        name: "Ιδιωτικότητα HomeSense",
        description: "Ένα μεγάλο κουμπί παύσης, η αντίστροφη μέτρηση και η κατάσταση κάθε δωματίου.",
      },
      title: "Ιδιωτικότητα",
      pause: "Παύση ακρόασης",
      resume: "Συνέχιση ακρόασης",
      lasting: (time) => `για ${time}`,
      left: "Χρόνος μέχρι να συνεχιστεί η ακρόαση",
      listening: (rooms) => (rooms === 1 ? "Ακρόαση σε 1 δωμάτιο" : `Ακρόαση σε ${rooms} δωμάτια`),
      nowhere: "Δεν γίνεται ακρόαση σε κανένα δωμάτιο",
      pauseFor: "Παύση για",
      say: (name) => `Μπορεί επίσης ο καθένας να πει «${name}, σταμάτα».`,
      trial: {
        start: "Δοκιμή",
        running: (name) => `Πείτε τώρα «${name}, σταμάτα». Αν ακουστεί, το σπίτι μπαίνει σε παύση.`,
        caught: "Ακούστηκε.",
        missed: "Δεν ακούστηκε. Δοκιμάστε πιο κοντά σε έναν φρουρό.",
      },
      rooms: "Δωμάτια",
      modeOf: (room) => `Λειτουργία: ${room}`,
      means: {
        full: "Μετρούν κουβέντες και ήχοι",
        safety_only: "Δεν καταγράφεται τίποτα",
        off: "Το μικρόφωνο είναι κλειστό",
      },
      paused: "Σε παύση",
      onlyForHelp: "Σε παύση, αλλά ακούει για βοήθεια",
      keepsListening:
        "Σε αυτό το σπίτι, η παύση αφήνει τα μικρόφωνα ανοιχτά για κλήσεις βοήθειας. Τίποτε άλλο δεν μετρά.",
      waiting: (mode) => `Το «${mode}» περιμένει όσους έχουν το δωμάτιο`,
    },
  },
);
