/** The columns of Moodle's offline grading worksheet, as mod/assign/gradingtable.php lays them out. */
import { nameKey } from "../../hand-in/student";
import { plainDigits } from "./columns";

export interface MoodleColumns {
  identifier: number;
  /** Absent under anonymous marking. */
  name?: number;
  grade?: number;
  /** Absent where the assignment is marked on a scale. */
  maximum?: number;
  submitted?: number;
  graded?: number;
  feedback?: number;
}

/** The number in `Participant 123`, whose word is in the site's language. */
export function participantIn(cell = ""): string | undefined {
  return /^\p{L}\D*(\d+)$/u.exec(plainDigits(cell))?.[1];
}

/** `100.00`, or `100,00` where the site's language writes it so. */
export function numberIn(cell = ""): number | undefined {
  const plain = plainDigits(cell);
  return /^\d+(?:[.,]\d+)?(?:E\+0?\d)?$/i.test(plain) ? Number(plain.replace(",", ".")) : undefined;
}

/** `body` is the rows under `header`. Undefined for any other table. */
export function moodleColumns(header: string[], body: string[][]): MoodleColumns | undefined {
  const headings = header.map(nameKey);
  const named = (...names: string[]): number | undefined => {
    const at = headings.findIndex((each) => names.some((name) => nameKey(name) === each));
    return at < 0 ? undefined : at;
  };
  const identifier = named("Identifier");
  if (identifier === undefined) return byPlace(header, body);
  if (!body.some((row) => /^\s*participant/i.test(row[identifier] ?? ""))) return undefined;
  return {
    identifier,
    name: named("Full name"),
    grade: named("Grade"),
    maximum: named("Maximum Grade"),
    submitted: named("Last modified (submission)"),
    graded: named("Last modified (grade)"),
    feedback: named("Feedback comments"),
  };
}

/** The headings are in the site's language, but their order is the same in all. */
function byPlace(header: string[], rows: string[][]): MoodleColumns | undefined {
  const body = rows.filter((row) => participantIn(row[0]) && row.length > 4);
  if (body.length <= rows.length / 2 || participantIn(header[0])) return undefined;
  const where = (holds: (cell: string, first: string) => boolean): number[] =>
    header.flatMap((_, at) =>
      body.every((row) => holds(plainDigits(row[at]), body[0]![at] ?? "")) ? at : [],
    );
  const times = where((cell) => /^-$|^(?=.*\d{4}).{0,60}\d[:.h]\d\d(?!\d).{0,20}$/u.test(cell));
  const maximum = where((cell, first) => !!numberIn(cell) && numberIn(cell) === numberIn(first))
    .filter((at) => times.some((time) => time > at))
    .at(-1);
  if (maximum === undefined || maximum < 3) return undefined;
  if (!header.slice(0, maximum + 1).every((cell) => /\p{L}/u.test(cell))) return undefined;
  const [first, second] = times.filter((at) => at > maximum);
  const graded = second ?? first!;
  return {
    ...{ identifier: 0, grade: maximum - 1, maximum, graded },
    // Under anonymous marking only the status stands between the identifier and the grade.
    name: maximum > 3 ? 1 : undefined,
    submitted: second === undefined ? undefined : first,
    feedback: graded + 1 < header.length ? graded + 1 : undefined,
  };
}
