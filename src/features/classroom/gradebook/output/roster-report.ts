/** A roster, and what is wrong with one, in the command line's words. */
import type { Assessment } from "../assessment/assess";
import type { Flag } from "../marking/flag";
import { rowLabel } from "../marking/marks";
import type { Enrolment, RosterNote } from "../roster/enrol";
import { personLabel, signatureLabel } from "../roster/rows";
import type { RosterFault } from "../roster/read";
import type { WorksheetFault } from "../roster/worksheet";
import { ENGLISH } from "./english";

export function rosterRecord({ roster, matches, notes }: Enrolment): object {
  return {
    file: roster.file,
    worksheet: roster.worksheet !== undefined,
    students: roster.people.length,
    matches: matches.map(({ signature, match }) => ({
      files: signatureLabel(signature),
      ...("person" in match && { student: personLabel(match.person), by: match.by }),
      ...("doubt" in match && {
        doubt: match.doubt,
        candidates: match.candidates.map(personLabel),
      }),
    })),
    notes: notes.map((note) => ({ ...note, message: noteText(note) })),
  };
}

export function rosterSections({ enrolment, rows }: Assessment): Record<string, string[]> {
  if (!enrolment) return {};
  const { roster, notes } = enrolment;
  const flagged = (...kinds: Flag["kind"][]): string[] =>
    rows.flatMap((row) =>
      row.flags
        .filter(({ kind }) => kinds.includes(kind))
        .map((flag) => `${rowLabel(row)}: ${ENGLISH.flag(flag)}`),
    );
  return {
    Roster: [`${roster.file}: ${roster.people.length} listed.`, ...notes.map(noteText)],
    Missing: flagged("missing"),
    'Whose files? Answer with --match "ON THE FILES=ON THE ROSTER", or "…=nobody"': flagged(
      "doubtful",
      "notOnRoster",
    ),
  };
}

function noteText(note: RosterNote): string {
  switch (note.note) {
    case "passedOver":
      return `Row ${note.row} is not taken for a student: ${note.text}`;
    case "unreadTime":
      return `Row ${note.row}: the time "${note.text}" cannot be read for certain, so lateness goes by the file's claim. Give the worksheet as Moodle saved it, in English or Bengali.`;
    case "otherWeek":
      return `Its submissions cluster around the due date of "${note.title}". Check that it is not that assignment's worksheet before you upload it.`;
    case "otherAssignment":
      return "None of its participant numbers is on the files from Moodle. It may be another assignment's worksheet, so lateness goes by the files' claims.";
  }
}

const SAVE_AS = 'Save it as "CSV UTF-8".';

/** It follows the file's name. */
export function rosterFaultText(fault: RosterFault): string {
  switch (fault.fault) {
    case "tooBig":
      return `is over ${fault.limit} MB, the limit for a roster.`;
    case "tooMany":
      return `lists more than ${fault.limit} students, the limit for a roster.`;
    case "notUtf8":
      return `is not UTF-8 text. ${SAVE_AS}`;
    case "workbook":
      return `is a workbook or a zip. ${SAVE_AS}`;
    case "noColumns":
      return 'has no column that is clearly names or rolls. Head them "Name" and "Roll".';
    case "nobody":
      return "lists no student.";
    case "quote":
      return `has a quotation mark out of place in row ${fault.row}. Mend it, or save the sheet as CSV again.`;
    case "extraCells":
      return `has more cells in row ${fault.row} than in its header. Put a name that has a comma in quotation marks.`;
    case "lostLetters":
      return `has question marks in place of letters in row ${fault.row}. Open the original. ${SAVE_AS}`;
    case "rounded":
      return `has the roll ${fault.value} in row ${fault.row}, which a spreadsheet has rounded. Format the original's column as text, and save it again.`;
  }
}

export const WORKSHEET_FAULTS: Record<WorksheetFault, string> = {
  noWorksheet: "Give Moodle's grading worksheet as --roster. For any other roster, use --csv.",
  borrowed:
    "The worksheet is another assignment's, or was given with none. Give this one's as --roster.",
  noMaximum:
    "It has no maximum grade. In Moodle, set the assignment's grade type to Point, and download it again.",
  noGradeColumns:
    'Moodle needs its "Grade" and "Last modified (grade)" columns. Download it again.',
};
