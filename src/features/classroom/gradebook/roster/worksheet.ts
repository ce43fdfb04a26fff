/** Moodle's own grading worksheet, with the grades and the feedback filled in. */
import Papa from "papaparse";
import { escapeHtml } from "../../../../base/text";
import { hasMark, type AssessedRow, type Assessment } from "../assessment/assess";
import { feedbackFor } from "../assessment/feedback";
import { scaled } from "../assessment/standing";
import type { Flag } from "../marking/flag";
import { BOM } from "../output/csv";
import { numberIn } from "./moodle-columns";

export type WorksheetFault = "noWorksheet" | "borrowed" | "noMaximum" | "noGradeColumns";

export interface Filled {
  text: string;
  graded: number;
  /** Students whose grade is as it was: missing, or with an answer that could not be graded. */
  left: AssessedRow[];
  /** Students who already had another grade in Moodle, which an upload replaces. */
  changed: { row: AssessedRow; was: number; now: number }[];
  /** How many students have a mark that was typed and not set, and so is not in it. */
  unset: number;
  /** How many rows' files are not yet matched, and so give nobody marks. */
  doubtful: number;
  hasFeedback: boolean;
}

/** A worksheet is nearly always one assignment's, so the sum of several goes in only when asked for. */
export function isSumOfSeveral({ scheme, key }: Assessment): boolean {
  return scheme.id === "" && key.assignments.length > 1;
}

/** The title of the other assignment that the worksheet's dates fit. It is then filled in only when asked for. */
export function otherWeekOf({ enrolment }: Assessment): string | undefined {
  return enrolment?.notes.find((each) => each.note === "otherWeek")?.title;
}

export function filledWorksheet({
  enrolment,
  rows,
  key,
}: Assessment): Filled | { fault: WorksheetFault } {
  const { worksheet, people = [] } = enrolment?.roster ?? {};
  if (!worksheet) return { fault: "noWorksheet" };
  if (enrolment!.borrowed) return { fault: "borrowed" };
  const { header, columns } = worksheet;
  const { grade, maximum = -1, graded, feedback } = columns;
  if (grade === undefined || graded === undefined) return { fault: "noGradeColumns" };
  if (!people.every(({ cells }) => numberIn(cells[maximum]))) return { fault: "noMaximum" };

  const flagged = (wanted: Flag["kind"]): number =>
    rows.filter(({ flags }) => flags.some(({ kind }) => kind === wanted)).length;
  const rowOf = new Map(rows.map((row) => [row.person, row]));
  const left: AssessedRow[] = [];
  const changed: Filled["changed"] = [];
  const body = people.map((person) => {
    // Moodle refuses a file whose rows differ in length.
    const cells = header.map((_, at) => person.cells[at] ?? "");
    const row = rowOf.get(person)!;
    const { undecided, comment } = row.standing;
    const isGraded = hasMark(row) && !undecided;
    if (isGraded) {
      const [was, now] = [numberIn(cells[grade]), scaled(row.standing, numberIn(cells[maximum])!)];
      if (was !== undefined && was !== now) changed.push({ row, was, now });
      // With a point, which Moodle reads in any language. A comma would cut 7,5 to 7 in English.
      cells[grade] = String(now);
    } else left.push(row);
    const said = isGraded ? feedbackFor(row, key) : comment.trim();
    if (feedback !== undefined && said) cells[feedback] = asHtml(said);
    return cells;
  });
  return {
    text: `${BOM}${Papa.unparse([header.map((each) => each.trim()), ...body])}\r\n`,
    ...{ graded: body.length - left.length, left, changed, hasFeedback: feedback !== undefined },
    ...{ unset: flagged("markNotSet"), doubtful: flagged("doubtful") },
  };
}

/**
 * Moodle stores the cell as HTML. PHP's reader takes a backslash for an escape, and a spreadsheet
 * that parts cells at semicolons takes what follows one for a formula.
 */
function asHtml(text: string): string {
  const entity = (character: string): string => `&#${character.charCodeAt(0)};`;
  const html = escapeHtml(text)
    .replaceAll("\\", entity)
    .replace(/\r\n?|\n/g, "<br>")
    .replace(/(?<=<br> *) /g, "&nbsp;")
    .replace(/(?<=;)[\s=+@-]+/g, (run) => run.replace(/\S/g, entity));
  return `<p>${html}</p>`;
}
