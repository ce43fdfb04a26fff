/** Flags and refusals in the command line's words. */
import { megabytes } from "../../../../base/megabytes";
import { LIMITS } from "../../hand-in/limits";
import type { Refusal } from "../../hand-in/refusal";
import type { Flag } from "../marking/flag";
import type { Doubt } from "../roster/match";
import type { CsvWording } from "./csv";
import { localTime } from "./local-time";

export const ENGLISH: CsvWording = { flag: flagText, refusal: refusalText };

const DOUBTS: Record<Doubt, string> = {
  manySenders: "more than one student sent these files",
  anothersFile: "one student sent it, and it has another's name",
  nameDiffers: "the roll is on it under another name",
  rollDiffers: "the name is on it with another roll",
  several: "more than one student fits",
  near: "the name or the roll is only like one on it",
  contested: "other files are also taken for this student's",
};

function flagText(flag: Flag): string {
  switch (flag.kind) {
    case "contradicted":
      return `${flag.id}: the file claims a pass, and that code does not pass.`;
    case "answerContradicted":
      return `${flag.id}: the file claims a right answer, and the choice is wrong.`;
    case "changed":
      return `${flag.id}: the tests have changed since it passed, and it ${flag.stillPasses ? "still passes" : "no longer passes"}.`;
    case "undecided":
      return `${flag.id}: not marked, as it twice ran out of time or stopped the sandbox. Read the code, or grade again on an idle machine.`;
    case "gone":
      return `${flag.id}: has code, and the course has no such exercise now.`;
    case "questionGone":
      return `${flag.id}: has an answer, and the course has no such question now.`;
    case "merged":
      return `${flag.count} different files, marked together.`;
    case "unreadable":
      return `The student's browser could not read ${flag.count} of its records, so work may be missing.`;
    case "sharedRoll":
      return `The same roll as ${flag.others.join(", ")}.`;
    case "sameStudent":
      return `May be the same student as ${flag.others.join(", ")}, with the marks split.`;
    case "manySenders":
      return `Handed in on Moodle by more than one student: ${flag.senders.join(", ")}.`;
    case "late":
      return `Late by ${durationText(flag.minutes)}, ${flag.source === "lms" ? "by the LMS's time" : "by the time that the file claims"} (${timeText(flag)}). Nothing is taken off.`;
    case "overtaken":
      return `The work earned ${flag.was} when you set its mark, and now earns ${flag.now}. Your mark stands.`;
    case "markNotSet":
      return "A mark or a reason was typed on the page and not set, so it does not count.";
    case "missing":
      return [
        flag.submitted
          ? "Missing: Moodle has a submission, but no hand-in of theirs was marked."
          : "Missing: no work has come.",
        ...(flag.maybe.length > 0 ? [`These files may be theirs: ${flag.maybe.join("; ")}.`] : []),
      ].join(" ");
    case "uncounted":
      return `These files may be theirs, and are not yet in the mark: ${flag.maybe.join("; ")}.`;
    case "doubtful":
      return `Not matched to the roster: ${DOUBTS[flag.doubt]}. May be ${flag.candidates.join("; or ")}.`;
    case "notOnRoster":
      return flag.answered ? "Not on the roster, as you said." : "Not on the roster.";
    case "similar": {
      const whom = [...(flag.solution ? ["the published solution"] : []), ...flag.others].join(
        ", ",
      );
      const all = flag.more > 0 ? `${whom} and ${flag.more} more` : whom;
      return flag.id === undefined
        ? `The file shares its history with ${all}.`
        : `${flag.id}: similar to ${all} (up to ${flag.percent}%).`;
    }
    case "noRoll":
      return "No roll number, so left out of the marks' CSV.";
  }
}

function refusalText(refusal: Refusal): string {
  return causeText(refusal) + (refusal.follows ? ` It follows "${refusal.follows}".` : "");
}

function causeText(refusal: Refusal): string {
  const { fileBytes, classBytes, innerZipBytes, files, entries, zipDepth } = LIMITS;
  switch (refusal.reason) {
    case "empty":
      return "The file is empty.";
    case "notHandIn":
      return "There is no hand-in in it. Ask for the file from the course's my-work page.";
    case "table":
      return "It is a spreadsheet, not a hand-in. If it is your list of the class, give it as --roster.";
    case "instructors":
      return "It is a saved gradebook or a file of private tests, not a hand-in. Give your own gradebook as --book, and a colleague's as --join.";
    case "notUtf8":
      return "It is not UTF-8 text. Ask for the file as the course saved it.";
    case "cutShort":
      return "Part of the hand-in is missing, as when a message is cut short. Ask for the file.";
    case "damaged":
      return `The hand-in is damaged${refusal.field ? ` at ${refusal.field}` : ""}. Ask for it again.`;
    case "tooBig":
      return `It holds more than ${megabytes(fileBytes)} MB, the limit for one file.`;
    case "classTooBig":
      return `The class is over ${megabytes(classBytes)} MB. Grade it in parts.`;
    case "tooMany":
      return `The limit of ${files} files was reached here. Grade the class in parts.`;
    case "tooManyEntries":
      return `It holds more than ${entries} files. Give its hand-ins on their own.`;
    case "zipDamaged":
      return "The zip is damaged, incomplete, or compressed in an unknown way.";
    case "zipLocked":
      return "It needs a password. Unzip it yourself first.";
    case "zipTooBig":
      return `It would unzip past the limit: ${megabytes(classBytes)} MB for a class, ${megabytes(innerZipBytes)} MB for a zip inside a zip.`;
    case "zipTooDeep":
      return `Zips are opened only ${zipDepth} deep.`;
    case "zipEmpty":
      return "The zip holds no hand-in. Ask for the file from the course's my-work page, not a project or its node_modules.";
    case "unreadable":
      return `It cannot be read: ${refusal.cause}`;
    case "newer":
      return `It is in format version ${refusal.version}. Update karigor to open it.`;
    case "foreign":
      return `It is from another course, "${refusal.course}".`;
    case "noHandIn":
      return `This kind of file is not opened, and no hand-in came with it${refusal.more > 0 ? ` or with ${refusal.more} more from this student` : ""}. Ask for the file from the course's my-work page.`;
  }
}

function timeText({ at, timeZone = "UTC" }: Extract<Flag, { kind: "late" }>): string {
  return `${localTime(Date.parse(at), timeZone)} ${timeZone}`;
}

function durationText(minutes: number): string {
  const parts = {
    d: Math.floor(minutes / 1440),
    h: Math.floor(minutes / 60) % 24,
    min: minutes % 60,
  };
  return Object.entries(parts)
    .flatMap(([unit, count]) => (count > 0 ? `${count} ${unit}` : []))
    .join(" ");
}
