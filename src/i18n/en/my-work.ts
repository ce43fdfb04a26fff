import { counted, plural } from "./plural";

export const myWorkText = {
  title: "My work",
  intro:
    "Your work is only in this browser. Save it to a file: with that you can carry on from another device, or hand it in to your instructor.",
  needsScript: "This page needs JavaScript.",
  fileWaits: "Your file is chosen. It will be read as soon as the page has loaded.",
  cleared:
    "Your work on this course has been deleted from this device. If you downloaded a file here, delete it from the Downloads folder yourself.",
};

export const saveText = {
  title: "Save and hand in",
  name: "Name",
  roll: "Student ID",
  whyName: "If you are handing in, give both, spelt the same way each time.",
  holds: (passed: number, drafts: number, answers: number): string =>
    `${counted(passed, "exercise")} passed · ${counted(drafts, "draft")} · ${counted(answers, "question")} answered`,
  contents:
    "The file also holds which hints and solutions you opened, and earlier versions of your code.",
  never: "You have not saved a copy yet.",
  last: (when: string): string => `Last copy: ${when}.`,
  stale: "Some of the work here is not in it.",
  download: "Save a file",
  share: "Share",
  copy: "Copy as text",
  inApp:
    "This page is open inside an app, where downloads usually fail. Copy your work as text and message it to yourself, or open this page in Chrome or Safari and paste it there.",
  who: "Fill in your name and student ID above, and press again. Without them your instructor cannot give you marks.",
  nameless: "I'm not handing in; save it as it is",
  sent: {
    downloaded: ({ name }: { name: string }): string =>
      `Look in your Downloads folder. Is there a file named ${name}?`,
    shared: (): string => "Look where you sent it. Did the file arrive?",
    copied: ({ length }: { length: number }): string =>
      `Copied ${counted(length, "character")}. Now paste them somewhere safe. Did it all arrive, down to [karigor:end]?`,
    shown: (): string =>
      "The browser did not allow copying. Copy the text below yourself, and paste it somewhere safe. Did it all arrive?",
  },
  yes: "Yes, I checked",
  no: "No",
  arrived: "Your copy is saved. To hand it in, now send it to your instructor yourself.",
  lost: "Then this copy was not made. Try one of the other ways above.",
  shareFailed: "Sharing failed. Try one of the other ways above.",
  byHand: "The whole text, to copy yourself",
  tooBig:
    "However, the file is too large for the course to open again. Check whether something huge was pasted into an editor by mistake.",
};

export const importText = {
  title: "Bring in work from another device",
  intro: "The work from both sides is merged, and no code is lost. You see what will change first.",
  file: "Choose a saved file",
  paste: "Or paste the copied text",
  nothingPasted: "First paste the copied text in the box above, or choose a file.",
  look: "See what will change",
  several: (count: number): string =>
    `This holds ${counted(count, "hand-in")} together. Give only your own.`,
  preview: "What will change",
  from: (who: string, when: string): string => `${who || "No name"} · ${when}`,
  whose: (owner: string): string =>
    `This device already has work, ${owner ? `under the name ${owner}` : "with no name on it"}. If it is yours, merge it. If it is someone else's, keep only the file's work, or theirs will go into your hand-in too.`,
  ifMerged: "If you merge:",
  ifReplaced: "If you keep only the file's work:",
  replacing: (xp: number): string =>
    `You will have ${xp} XP. The work here will be set aside, and can be brought back later.`,
  nothing: "All the work in this file is already here.",
  changes: {
    passed: "will count as passed",
    added: "the file's code will go into the editor",
    replaced:
      "the file's code is newer, so it will go into the editor; the code here will be kept as an earlier version",
    kept: "the file's code will be added as an earlier version",
    solution: "the solution was opened before passing, so the XP is halved",
  },
  counts: {
    answer: (count: number): string => `${counted(count, "question")} answered`,
    done: (count: number): string => `${counted(count, "lesson")} done`,
    hints: (count: number): string => `Hints opened in ${counted(count, "exercise")}`,
    solution: (count: number): string => `${counted(count, "solution")} opened`,
    scratch: (count: number): string => `Your changes to ${counted(count, "example")}`,
    card: (count: number): string => `${counted(count, "card")} reviewed`,
    practice: (count: number): string => `${counted(count, "day")} of review`,
  },
  example: "An example",
  xp: (before: number, after: number): string => `XP: ${before} now, ${after} afterwards`,
  unreadable: (count: number): string =>
    `The file has ${counted(count, "record")} that could not be read. ${plural(count, "It", "They")} will not be brought in, so keep the file.`,
  confirm: "Merge",
  replace: "Keep only the file's work",
  cancel: "Cancel",
  outcomes: {
    stored: "Your work has been brought in.",
    full: "The browser's storage is full, so nothing was brought in. The work here is as it was. Keep the file, and try again after freeing some space, or in another browser.",
    blocked:
      "The browser's storage is turned off, so the work is only in this tab. It will be gone if you reload or close the tab; keep the file.",
  },
  aside: "Work set aside",
  asideIntro:
    "What was on this device before the file was brought in. Bringing it back returns the device to that state, and any work done since is set aside here.",
  bringBack: "Bring it back",
};

export const clearText = {
  title: "Delete from this device",
  intro:
    "Do this before you leave a lab computer or someone else's phone. It deletes only your work on this course, in other open tabs too.",
  start: "Delete my work",
  warning:
    "Once it is deleted, only a copy can bring your work back. Whatever is on the clipboard will be cleared too, and so will a gradebook that is open in any tab.",
  uncopied: "Some of the work here is in no copy that you have confirmed.",
  copied: (when: string): string => `All the work that is open now is in your last copy (${when}).`,
  aside: (count: number): string =>
    `The work set aside above (${counted(count, "set")}) is separate: it is not in your copy, and will be deleted too.`,
  saveFirst: "Save a copy first",
  regardless: "Delete without a copy; I will not get this work back",
  clipboardKept:
    "The browser did not allow clearing the clipboard. If you copied your work, copy any other word before you leave.",
  unreadable: (count: number): string =>
    `Also delete the ${counted(count, "record")} that could not be read (a saved file holds ${plural(count, "it", "them")} unchanged)`,
  confirm: "Yes, delete everything",
  cancel: "Cancel",
};
