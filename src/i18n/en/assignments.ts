import { duration } from "./duration";

/** In the course's time zone, which it names, wherever the reader is. */
export function dueText(time: number, timeZone: string): string {
  return new Date(time).toLocaleString("en-GB", {
    ...{ weekday: "short", day: "numeric", month: "short", year: "numeric" },
    ...{ hour: "2-digit", minute: "2-digit", timeZone, timeZoneName: "short" },
  });
}

export const assignmentText = {
  title: "Assignments",
  inLesson: "This lesson has work for an assignment:",
  due: (when: string): string => `due ${when}`,
  left: (minutes: number): string => `${duration(minutes)} left`,
  over: "past its due date",
  done: (done: number, all: number): string => `${done} of ${all} done`,
  outOf: (marks: number): string => `Marked out of ${marks}.`,
  credits: {
    partial:
      "Hand in an unfinished exercise too. Your best attempt earns marks for each rule that it keeps and the starter does not.",
    "all-or-nothing": "An exercise earns its marks only if it passes.",
  },
  partOf: (title: string, marks: number): string =>
    `Part of the assignment “${title}”, worth ${marks}.`,
  onlyChecks: "Submit only checks it, and sends nothing to your instructor.",
  how: "How to hand in",
  firstTry: "In a quiz, only your first try counts.",
  worth: (marks: number): string => `worth ${marks}`,
  stages: { done: "done", missed: "wrong at the first try", begun: "begun", untouched: "to do" },
  handIn: "Nothing is sent from here. To hand in, save your file, and give it to your instructor.",
  where: (place: string): string => `Where to hand in: ${place}`,
  save: "Save your file",
};
