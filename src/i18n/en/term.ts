import { counted } from "./plural";

/** The gradebook's choice of an assignment, and its marks. */
export const termText = {
  shown: "Marks for",
  credit: "Credit",
  credits: { partial: "Partial, by the rules that hold", "all-or-nothing": "All or nothing" },
  due: (when: string): string => `Due: ${when}`,
  mark: (outOf: number): string => `Mark / ${outOf}`,
  notes: { solution: "solution seen", late: "late", overridden: "your mark", undecided: "?" },
  reports: "Download the students' reports",
  rules: "Rules",
  share: (percent: number): string =>
    `Under partial credit this earns ${percent}%. A rule that the starter already keeps earns nothing, and costs marks if it is broken.`,
  failedPrivate: "Private tests that it fails",
};

export const reviewFormText = {
  comment: "Comment for the student",
  mark: (outOf: number): string => `Your own mark, out of ${outOf}`,
  reason: "Reason, which the student reads",
  set: "Set this mark",
  takeBack: (earned: number): string => `Go back to the ${earned} earned`,
  badMark: (outOf: number): string =>
    `Write a number from 0 to ${outOf}, with at most two decimals.`,
  needsReason: "Give a reason for the mark.",
  report: "The student's report",
};

export const bookFileText = {
  save: "Save the gradebook to a file",
  unsaved:
    "Your latest changes are only in this tab. Save the gradebook to a file before you close it.",
  ask: (name: string): string =>
    `${name} is a saved gradebook or a file of private tests, so it can change marks. Open it only if you or a colleague made it.`,
  askRoster: (name: string): string =>
    `${name} looks like a list of the class, which decides whose marks are whose. Open it only if it is yours.`,
  dismiss: "I have read this",
  replaced: "Where the two gradebooks differed, the later comment or mark stands. These gave way:",
  otherSections: (files: string[]): string =>
    `Another section's roster was left out: ${files.join(", ")}. Its students' work is here, but fill in its worksheet from its own gradebook.`,
  strays:
    "These comments and marks are on no row, and count for nothing. Give their roster again, or enter them anew:",
  open: "Open it",
  refuse: "A student sent it",
  privateUsed: (ids: string[]): string => `Marked with private tests too: ${ids.join(", ")}.`,
  privateHeld: (count: number): string =>
    `The private tests of ${counted(count, "exercise")} are open. Now add the hand-ins.`,
  privateMissing: (ids: string[]): string =>
    `These marks leave out the private tests of ${ids.join(", ")}. Run \`karigor private-tests\`, and add the file that it writes.`,
  dropPrivate: "Mark without them",
};

export const ownFaultText = {
  notOwn: (): string => "The file could not be read. Choose it again.",
  tooBig: ({ megabytes }: { megabytes: number }): string =>
    `The file is over ${megabytes} MB, the limit for a saved gradebook.`,
  damaged: ({ field }: { field: string }): string =>
    `The file is ${field ? `damaged at ${field}` : "damaged or cut short"}. Use an earlier copy.`,
  newer: ({ version }: { version: number }): string =>
    `The file is in format ${version}, which is newer than this site. Update karigor, and build the site again.`,
  foreign: ({ course }: { course: string }): string =>
    `The file belongs to another course (${course}).`,
};
