/** The gradebook as a sheet that Excel opens by a double click. */
import Papa from "papaparse";
import type { Refusal } from "../../hand-in/refusal";
import { hasMark, type AssessedRow, type Assessment } from "../assessment/assess";
import { isBlank, scaled } from "../assessment/standing";
import type { Cell } from "../marking/cell";
import { isMissing, type Flag } from "../marking/flag";
import { moodleSender } from "../reading/senders";
import { localTime } from "./local-time";

export interface CsvWording {
  flag(flag: Flag): string;
  refusal(refusal: Refusal): string;
}

const FORMULA = /^\s*[=+\-@＝＋－＠]/;
/** Without it Excel reads the file in the system's code page, and Bengali is lost. */
export const BOM = "\ufeff";

/** Every row has a roll: Moodle stops at one without, or files it under the student before. */
export function gradebookCsv(book: Assessment, wording: CsvWording): string {
  return csvOf(book, { rows: book.rows.filter(hasRoll), refused: [] }, wording);
}

/** The rest, in the same columns: students who gave no roll, and refused files. */
export function leftOutCsv(book: Assessment, wording: CsvWording): string {
  return csvOf(book, { ...book, rows: withoutRoll(book) }, wording);
}

export function withoutRoll({ rows }: Assessment): AssessedRow[] {
  return rows.filter((row) => !hasRoll(row));
}

/** A roll that the roster casts doubt on could give the marks to another student. */
function hasRoll({ roll, flags }: AssessedRow): boolean {
  return roll !== "" && !flags.some(({ kind }) => kind === "doubtful");
}

type Column = [name: string, value: (row: AssessedRow) => string | number];

const MARK: Column[] = [
  ["mark", (row) => (hasMark(row) ? row.standing.mark : "")],
  ["out_of", ({ standing }) => standing.outOf],
  ["solution_opened", ({ standing }) => standing.solutionOpened.join(" ")],
];
const REVIEW: Column[] = [
  ["earned", ({ standing }) => standing.earned],
  ["override_reason", ({ standing }) => standing.override?.reason ?? ""],
  ["comment", ({ standing }) => standing.comment],
];

function assignmentColumns({ scheme }: Assessment): Column[] {
  const items = scheme.items.map(({ kind, id }, at): Column => [
    id,
    ({ standing, cells }) => {
      if (kind === "exercise" && cells.get(id)?.status === "undecided") return "?";
      return standing.items[at]!.attempted ? standing.items[at]!.mark : "";
    },
  ]);
  return [...MARK, ...items, ...REVIEW];
}

function courseColumns({ key }: Assessment): Column[] {
  return [
    ...(["passed", "points", "quizzes", "xp"] as const).map((total): Column => [
      total,
      (row) => row[total],
    ]),
    ["claimed_xp", (row) => row.claimedXp],
    ...key.exercises.map(({ id, xp }): Column => [id, (row) => points(row.cells.get(id), xp)]),
  ];
}

/** They come last, and only where there is something to put in them, so that no other column moves. */
function termColumns({ key, rows, scheme }: Assessment): Column[] {
  const parts = key.assignments.map(({ id }, at): Column => [
    `mark_${id}`,
    ({ standing: { parts } }) => (isBlank(parts[at]!) ? "" : parts[at]!.mark),
  ]);
  const isDecided =
    scheme.credit === "partial" ||
    rows.some(({ standing }) => standing.override || standing.comment);
  return parts.length > 0 || isDecided ? [...parts, ...MARK, ...REVIEW] : [];
}

function closingColumns({ key }: Assessment): Column[] {
  const handedIn = (row: AssessedRow) =>
    isMissing(row)
      ? undefined
      : (row.standing.handedIn ?? { at: Date.parse(row.savedAt), source: "file" });
  const local = (at?: number): string => (at === undefined ? "" : localTime(at, key.timeZone));
  return [
    ["percent", (row) => (hasMark(row) ? scaled(row.standing, 100) : "")],
    ["date", (row) => local(handedIn(row)?.at)],
    ["date_from", (row) => handedIn(row)?.source ?? ""],
  ];
}

/** Its columns are those of the whole `book`, whichever rows are written. */
function csvOf(
  book: Assessment,
  { rows, refused }: Pick<Assessment, "rows" | "refused">,
  wording: CsvWording,
): string {
  const [marks, last] = book.scheme.id
    ? [assignmentColumns(book), closingColumns(book)]
    : [courseColumns(book), [...termColumns(book), ...closingColumns(book)]];
  const columns: Column[] = [
    ["roll", (row) => asText(row.roll)],
    ["name", (row) => row.name],
    ...marks,
    ["notes", (row) => row.flags.map(wording.flag).join(" ")],
    ["files", (row) => row.files.join(" | ")],
    ...last,
  ];
  const table = [
    columns.map(([name]) => name),
    ...rows.map((row) => columns.map(([, value]) => value(row))),
    ...refused.map(({ file, refusal }) => [
      ...["", moodleSender(file)?.name ?? "", ...marks.map(() => "")],
      ...[wording.refusal(refusal), file, ...last.map(() => "")],
    ]),
  ];
  const safe = table.map((row) => row.map(withoutInnerFormula));
  return `${BOM}${Papa.unparse(safe, { escapeFormulae: FORMULA })}\r\n`;
}

function points(cell: Cell | undefined, xp: number): number | string {
  if (!cell) return "";
  return cell.status === "undecided" ? "?" : cell.status === "pass" ? xp : 0;
}

/**
 * Excel makes 7 of "07", a date of "12-03" and 2.02E+11 of a long roll, quoted or not. A final tab
 * keeps it text, and unlike `="07"` is not a formula.
 */
function asText(roll: string): string {
  return /^(?:[1-9]\d{0,10}|\D*)$/.test(roll) ? roll : `${roll}\t`;
}

/** Where the list separator is a semicolon, Excel starts a new cell at each one, and a new row at a line break. */
function withoutInnerFormula(value: string | number): string | number {
  return typeof value === "string" ? value.replace(/[;\r\n](?=["\s]*[=+\-@])/g, "$&'") : value;
}
