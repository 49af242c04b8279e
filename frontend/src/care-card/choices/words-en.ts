export const en = {
  waiting: (name: string, wake: string) => `${name} has five minutes to say “${wake}, I agree” near a sentinel.`,
  care: {
    title: "Being looked after",
    guardian: "These are their choices. You can turn one off at once. Turning one on takes their own spoken word.",
    name: "I agree to care",
    help: "HomeSense listens for calls for help, and notes my routine. My carers and viewers see my alerts, trends, profile and the outline of my day.",
    stop: { question: "Stop care? Your carers will no longer be alerted, and will see nothing.", yes: "Stop care" },
    enrol: "The voice is not enrolled yet, so HomeSense cannot tell it from others. Enrol it in the Me card.",
  },
  carers: {
    title: "Carers and viewers",
    help: "In an emergency, carers are alerted in this order, a minute apart. Viewers can only look.",
    roles: { carer: "Carer", viewer: "Viewer" },
    isChosen: "Carer, who also hears of what is no emergency",
    nobody: "There is no carer, so an emergency alerts the whole household.",
    add: "Add a carer",
    needLogin: "To add someone else, an administrator first makes them a person with a login in Home Assistant.",
    earlier: (name: string) => `Alert ${name} earlier`,
    roleOf: (name: string) => `Role of ${name}`,
    chosen: "Who hears of what is no emergency",
  },
  sharing: {
    title: "What else is shared",
    help: "Carers never see memories, things, talks or what cameras noted.",
    words: { name: "My words in an alert", help: "My carers may read what I said, in this card only." },
    reminders: { name: "My own reminders", help: "My carers see them too, except the private ones." },
    todo: {
      name: "My reminders as a to-do list",
      help: "Every login in Home Assistant can read it. Private ones are left out.",
      question:
        "Everyone who can log in to Home Assistant will be able to read these reminders, medicines included. Show them?",
      yes: "Show them to every login",
    },
  },
  speech: {
    title: "Aloud and on the phone",
    cloud_speech: {
      name: "My words to text-to-speech",
      help: "Reminders, memories, the companion and my messages can be spoken. Home Assistant’s text-to-speech may be a cloud service.",
    },
    cloud_phone: {
      name: "My words to a phone",
      help: "A reminder’s words, my messages, and an alert’s room and time may go to a phone. Notifications may pass through a cloud service.",
    },
  },
  pause: {
    title: "During a pause",
    name: "Keep listening for help",
    help: "A pause leaves the microphones on for emergencies, alarms and crashes. Nothing else counts.",
    on: "Everyone has agreed, so a pause keeps listening for help.",
    off: (agreed: number, needed: number) =>
      `${agreed} of ${needed} have agreed. Until all do, a pause turns the microphones off.`,
  },
  companion: {
    title: "The companion",
    help: (wake: string) => `A computer to talk with. Say “${wake}, let’s talk”.`,
    noOllama: "It needs Ollama, which an administrator chooses in HomeSense’s options.",
    names: {
      ollama: "Talk with the companion",
      assist: "Talk in Assist",
      share_drafts: "Carers may read drafts",
      illustrator: "Illustrate my memories",
    },
    ollama: (url: string) => `What I say to it, my memories and my profile go to ${url}.`,
    assist: "Administrators can read Assist’s logs, and its speech services may be in the cloud.",
    drafts: "A draft for my biography tells them something of a talk.",
    illustrator: (name: string) =>
      `A few words, without names, go to ${name}. It may be a cloud service, and administrators can see them.`,
  },
  cameras: {
    title: "Cameras",
    help: "A camera can note where things lie, once every resident agrees. No picture is kept.",
    none: "No camera is used.",
    add: "Add a camera",
    agree: (name: string) => `I agree to ${name}`,
    goes: (model: string, url: string) => `Its pictures go to ${model} at ${url}.`,
    status: {
      on: "In use",
      no_ollama: "None is used, as there is no Ollama.",
      not_agreed: "Not everyone has agreed",
      someone_declined: "Off, as someone here is to be ignored",
      room_not_full: "Off, as the room’s mode is not Full",
      paused: "Paused",
    },
  },
};
