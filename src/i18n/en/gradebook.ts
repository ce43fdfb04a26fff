import { duration } from "./duration";
import { counted, plural } from "./plural";
import { doubtText } from "./roster";

export const gradebookText = {
  title: "Gradebook",
  intro:
    "For instructors. Add your class's hand-in files, and every answer is checked afresh, right here. No file leaves this device.",
  needsScript: "This page needs JavaScript.",
  choose: "Choose hand-in files or a zip",
  more: "Add more files",
  drop: "You can also drop files or folders here. A zip from Moodle or Google Classroom works as it is, and so does a saved gradebook or a file of private tests. Give a roster in CSV by itself or with zips.",
  working: "Marking",
  reading: (files: number): string => `Reading files: ${files}`,
  grading: (done: number, all: number): string => `${done} of ${counted(all, "answer")} marked`,
  cancel: "Stop",
  cancelled: "Stopped. The files that you added last are not in the gradebook.",
  queued: "The files that you added since will be marked next.",
  failed:
    "The marking tools could not be downloaded or started. Check your connection and try again.",
  resume: "Mark again",
  finished: (students: number, flagged: number, refused: number): string =>
    `${counted(students, "student")} marked, ${flagged} flagged; ${counted(refused, "file")} left out.`,
  csv: "Download CSV",
  leftOut: (students: number): string =>
    `${counted(students, "student has", "students have")} no student ID, or one that is in doubt, and so no row in the CSV. Their marks are in the list of those left out.`,
  leftOutCsv: "Download the list of those left out",
  clear: "Delete the gradebook",
  clearWarning:
    "The whole class's gradebook will be deleted for good. If you need the marks or your comments, save it to a file first.",
  clearConfirm: "Yes, delete it",
  clearCancel: "Cancel",
  cleared:
    "The gradebook has been deleted from this device. Remove any files that you downloaded yourself.",
  kept: "The gradebook stays in this tab only, and survives a reload. If others use this computer, delete it before you leave.",
  notKept:
    "The browser could not store the gradebook, so it will be lost if you leave or reload the page. Save it to a file first.",
  seed: (seed: number): string => `Seed: ${seed}`,
  proofTitle: "What a file cannot prove",
  proof: [
    "“Passed”, “Points” and an exercise's marks come from running the code again. No result written in a file is trusted.",
    "Quiz answers are checked again too. But nothing proves that an answer was the first try, that a solution stayed closed, or that a lesson was read. “Quizzes” and “XP” rest on those claims.",
    "The name, student ID and times come from the student. A file cannot say who wrote the code, and the tests and solutions can be read from the site.",
  ],
  refused: "Files left out",
  skipped: (count: number): string =>
    `${counted(count, "other file was", "other files were")} not needed`,
  repeated: (count: number): string =>
    `${counted(count, "file")} came more than once, and ${plural(count, "was", "were")} counted once`,
  sameAs: (first: string): string => `Exactly the same work is in ${first}.`,
  showAll: (count: number): string => `Show all ${count}`,
};

export const tableText = {
  title: "Results by student",
  search: "Search by name or student ID",
  onlyFlagged: "Flagged students only",
  student: "Student",
  nameless: "No name",
  files: (count: number): string => `(${counted(count, "file")})`,
  totals: { passed: "Passed", points: "Points", quizzes: "Quizzes", xp: "XP" },
  classPassed: "Students who passed",
  statuses: { pass: "Passed", fail: "Failed", error: "Did not run", undecided: "Not marked" },
  absent: "Not attempted",
  flagged: "Flagged",
  hint: "Select a cell or a name for the details. If the exercises do not all fit, scroll the table sideways.",
  nobody: "Nobody matches.",
  previous: "Previous",
  next: "Next",
  range: (from: number, to: number, all: number): string => `${from}–${to} of ${all}`,
};

export const detailText = {
  close: "Close",
  saved: (when: string): string => `Saved: ${when}`,
  xp: (xp: number, claimed: number): string =>
    `${xp} XP after checking; the file claims ${claimed}.`,
  from: {
    pass: "The code that is claimed to pass",
    draft: "The draft in the editor",
    best: "The earlier Submit that kept the most rules",
  },
  marked: "The mark is for this one",
  solutionOpened: "The file says that the solution was opened before passing.",
  running: "Running again with the same seed…",
  runFailed: "The sandbox could not run. Close this and open it again.",
  asStudentSees: "What the student would see:",
  picked: (choice: string): string => `First chose: ${choice}`,
  questions: "Answers to questions",
  choosing: { right: "right", wrong: "wrong" },
  tries: (first: string, last: string): string => `First try: ${first} · Last try: ${last}`,
  gone: (id: string): string => `${id} (no longer in the course)`,
};

export const plotText = {
  exercises: "The rules that most students broke",
  questions: "Wrong answers on the first try",
  passed: (passed: number, of: number): string => `${of} attempted, ${passed} passed`,
  right: (right: number, of: number): string => `${right} of ${of} right`,
  students: (count: number): string => counted(count, "student"),
  notLoaded: "The code did not load",
  rightChoice: "✓ Right answer:",
  none: "There are none in the work handed in.",
};

type Late = { minutes: number; source: "lms" | "file" };

export const lateBy = ({ minutes, source }: Late): string =>
  `Late by ${duration(minutes)}, by ${source === "lms" ? "the LMS's time" : "the time that the file claims"}.`;

export const flagText = {
  markNotSet: (): string =>
    "The mark that was typed last is not set yet. It is kept, but does not count.",
  contradicted: ({ id }: { id: string }): string =>
    `${id}: the file claims a pass, but that code does not pass.`,
  answerContradicted: ({ id }: { id: string }): string =>
    `${id}: the file claims a right answer, but the answer given is wrong.`,
  changed: ({ id, stillPasses }: { id: string; stillPasses: boolean }): string =>
    `${id}: the tests changed after the pass; the code ${stillPasses ? "still passes" : "no longer passes"}.`,
  undecided: ({ id }: { id: string }): string =>
    `${id}: time ran out or the sandbox stopped on both tries, so there is no mark. Read the code, or run it again when the computer is idle.`,
  gone: ({ id }: { id: string }): string =>
    `${id}: there is code, but the exercise is no longer in the course.`,
  questionGone: ({ id }: { id: string }): string =>
    `${id}: there is an answer, but the question is no longer in the course.`,
  merged: ({ count }: { count: number }): string =>
    `Merged from ${counted(count, "separate file")}.`,
  unreadable: ({ count }: { count: number }): string =>
    `The student's browser could not read ${counted(count, "record")}; some work may be missing.`,
  sharedRoll: ({ others }: { others: string[] }): string =>
    `The same student ID is in another row: ${others.join(", ")}.`,
  sameStudent: ({ others }: { others: string[] }): string =>
    `One student's marks may have been split. Compare with: ${others.join(", ")}.`,
  manySenders: ({ senders }: { senders: string[] }): string =>
    `More than one person submitted this work in Moodle: ${senders.join(", ")}.`,
  late: (late: Late): string => `${lateBy(late)} This by itself takes off no marks.`,
  overtaken: ({ was, now }: { was: number; now: number }): string =>
    `The work earned ${was} when you changed its mark, and now earns ${now}. Your mark stands.`,
  missing: ({ submitted, maybe }: { submitted: boolean; maybe: string[] }): string =>
    (submitted
      ? "Missing: Moodle has a submission, but no hand-in of theirs was marked."
      : "Missing: no work has come.") +
    (maybe.length > 0 ? ` These files may be theirs: ${maybe.join("; ")}.` : ""),
  uncounted: ({ maybe }: { maybe: string[] }): string =>
    `These files may be theirs, and are not yet in the mark: ${maybe.join("; ")}.`,
  doubtful: ({
    doubt,
    candidates,
  }: {
    doubt: keyof typeof doubtText;
    candidates: string[];
  }): string => `${doubtText[doubt]} May be ${candidates.join("; or ")}.`,
  notOnRoster: (): string => "Not on the roster.",
  similar(flag: {
    id?: string;
    solution: boolean;
    percent: number;
    others: string[];
    more: number;
  }): string {
    const named = [...(flag.solution ? ["the published solution"] : []), ...flag.others].join(", ");
    const all = flag.more > 0 ? `${named} and ${flag.more} more` : named;
    return flag.id === undefined
      ? `The file shares its history with ${all}.`
      : `${flag.id}: similar to ${all} (up to ${flag.percent}%).`;
  },
  noRoll: (): string => "There is no student ID, so this row is not in the CSV of marks.",
};
