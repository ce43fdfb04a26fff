/** A class list, as Moodle, Google Classroom or a spreadsheet saves it. */
import Papa from "papaparse";
import { MB } from "../../../../base/megabytes";
import { clip, decodeUtf8 } from "../../../../base/text";
import { nameKey, oneLine, rollKey, tidyStudent, type Student } from "../../hand-in/student";
import { evidentColumns, isRoll, namedColumns, type Columns } from "./columns";
import { moodleColumns, participantIn, type MoodleColumns } from "./moodle-columns";

/** A worksheet also holds whatever students pasted as online text. */
const LIMITS = { megabytes: 30, students: 5000 };

export interface Person extends Student {
  /** The same in next week's worksheet, where the participant's number is not. */
  key: string;
  /** Other numbers that they may give as their roll, such as the one in their email address. */
  otherRolls: string[];
  email: string;
  participant?: string;
  /** As a spreadsheet numbers it. */
  row: number;
  cells: string[];
}

export interface Roster {
  people: Person[];
  /** Rows under the header that name no student, such as a total. */
  passedOver: { row: number; text: string }[];
  worksheet?: { header: string[]; columns: MoodleColumns };
}

export type RosterFault =
  | { fault: "notUtf8" | "workbook" | "noColumns" | "nobody" }
  /** In megabytes, or in students. */
  | { fault: "tooBig" | "tooMany"; limit: number }
  | { fault: "quote" | "lostLetters" | "extraCells"; row: number }
  | { fault: "rounded"; row: number; value: string };

/** The text of a file that is a roster. */
export async function openRoster(file: Blob): Promise<string | RosterFault> {
  if (file.size > LIMITS.megabytes * MB) return { fault: "tooBig", limit: LIMITS.megabytes };
  if ((await file.slice(0, 4).text()) === "PK\x03\x04") return { fault: "workbook" };
  const text = decodeUtf8(await file.arrayBuffer());
  if (text === undefined || text.includes("\0")) return { fault: "notUtf8" };
  const roster = readRoster(text);
  return "fault" in roster ? roster : text;
}

interface Table {
  rows: string[][];
  /** The index of the header, or -1. */
  top: number;
  columns: Columns;
  moodle?: MoodleColumns;
  /** The first row with a quotation mark that is never closed. */
  broken?: number;
}

const DELIMITERS = [",", ";", "\t", "|"];
/** How far down a title may push the header. */
const TITLE_ROWS = 30;
/** What Google Classroom and people put among the students. */
const SUMMARY =
  /^(?:(?:grand |class )?(?:total|average)(?: students?)?|date|points(?: possible)?|signature|(?:সর্ব)?মোট(?: শিক্ষার্থী)?|গড়|তারিখ|স্বাক্ষর)\s*(?:[:=(\p{N}]|ঃ|$)/iu;

/** By RFC 5321. */
const MAX_EMAIL = 254;
const EXPONENT = /^(\d)(?:[.,](\d+))?E\+(\d+)$/;

const isBlank = (row: string[]): boolean => row.every((cell) => cell.trim() === "");

export function readRoster(text: string): Roster | RosterFault {
  const table = tableIn(text);
  if (!table) return { fault: /[\p{L}\p{N}]/u.test(text) ? "noColumns" : "nobody" };
  const { rows, top, moodle, broken } = table;
  if (broken !== undefined) return { fault: "quote", row: broken + 1 };
  const header = rows[top] ?? [];
  const people = new Map<string, Person>();
  const passedOver: Roster["passedOver"] = [];
  for (const [at, cells] of rows.entries()) {
    if (at <= top || isBlank(cells) || cells.join() === header.join()) continue;
    const person = personIn(cells, at + 1, table);
    if (!person) passedOver.push({ row: at + 1, text: oneLine(cells.join(" ")) });
    else if ("fault" in person) return person;
    else add(person, people);
    if (people.size > LIMITS.students) return { fault: "tooMany", limit: LIMITS.students };
  }
  if (people.size === 0) return { fault: "nobody" };
  return {
    people: [...people.values()],
    passedOver,
    worksheet: moodle && { header, columns: moodle },
  };
}

/** A row that comes twice is one student, unless nothing but a name says so. */
function add(person: Person, people: Map<string, Person>): void {
  const twin = people.get(person.key);
  if (
    twin &&
    twin.participant === person.participant &&
    (twin.roll || twin.email || twin.participant)
  )
    return;
  const key = twin ? `${person.key}\n${person.participant ?? person.row}` : person.key;
  people.set(key, { ...person, key });
}

/** A title misleads a count of delimiters, so the one that shows the most of a header is taken. */
function tableIn(text: string): Table | undefined {
  const lines = text.replace(/("[^"]*")|\r\n?/g, (_, quoted?: string) => quoted ?? "\n");
  const parsed = DELIMITERS.filter((each, at) => at === 0 || lines.includes(each)).map(
    (delimiter) => {
      const { data, errors } = Papa.parse<string[]>(lines, { delimiter, newline: "\n" });
      return { rows: data, broken: errors.find(({ type }) => type === "Quotes")?.row };
    },
  );
  const headed = parsed.flatMap((each) =>
    each.rows.slice(0, TITLE_ROWS).flatMap((header, top): Table | [] => {
      const body = each.rows.slice(top + 1).filter((row) => !isBlank(row));
      const moodle = isBlank(header) ? undefined : moodleColumns(header, body);
      const named = namedColumns(header);
      if (!moodle) return named && fits(header, body) ? { ...each, top, columns: named } : [];
      const names = moodle.name === undefined ? [] : [moodle.name];
      return { ...each, top, moodle, columns: { rolls: [], ...named, names } };
    }),
  );
  const known = ({ columns: { names, rolls }, moodle }: Table): number =>
    names.length + rolls.length + (moodle ? 10 : 0);
  const [best] = headed.sort((a, b) => known(b) - known(a));
  if (best) return best;
  return parsed.flatMap((each) => {
    const columns = evidentColumns(each.rows.filter((row) => !isBlank(row)).slice(0, 200));
    return columns ? { ...each, top: -1, columns } : [];
  })[0];
}

/** A title such as "Students" is no header of the wider rows under it. */
function fits(header: string[], body: string[][]): boolean {
  const filled = (row: string[]): number => row.filter((cell) => cell.trim()).length;
  const isWide = (row: string[]): boolean => filled(row) > 1 || /[;\t|]/.test(row.join("").trim());
  return filled(header) > 1 || body.filter(isWide).length <= body.length / 2;
}

function personIn(cells: string[], row: number, table: Table): Person | RosterFault | undefined {
  const { columns, moodle, top, rows } = table;
  const cell = (at = -1): string => cells[at]?.trim() ?? "";
  const typed = columns.rolls.map(cell);
  const name = oneLine(columns.names.map(cell).join(" ")).replace(/^\P{L}*$/u, "");
  const [roll = "", ...others] = typed.filter(isRoll).map(rollIn);
  const email = cell(columns.email).includes("@")
    ? clip(cell(columns.email), MAX_EMAIL).toLowerCase()
    : "";
  const participant = moodle && participantIn(cell(moodle.identifier));
  const isSummary = [name, ...typed, cell(0)].some((each) => SUMMARY.test(each.normalize()));
  if (moodle ? !participant : isSummary || !(top < 0 ? name && roll : name || roll))
    return undefined;

  const rounded = typed.find((each) => EXPONENT.test(rollIn(each)));
  if (rounded) return { fault: "rounded", row, value: rounded };
  // Excel's plain "CSV" writes a question mark for each Bengali letter.
  if ([...columns.names, ...columns.rolls].some((at) => cell(at).includes("??")))
    return { fault: "lostLetters", row };
  if (top >= 0 && !isBlank(cells.slice(rows[top]!.length))) return { fault: "extraCells", row };
  const inEmail = /\d{4,}(?=\D*@)/.exec(email) ?? [];
  return {
    ...{ name, roll, email, participant, row, cells },
    key: [rollKey(roll), nameKey(name), roll ? "" : email || (name ? "" : participant)].join("\n"),
    otherRolls: [...others, ...inEmail],
  };
}

/** Without what a spreadsheet adds to a number, or to keep it from being one. */
function rollIn(cell: string): string {
  const { roll } = tidyStudent({ name: "", roll: cell.replace(/^'|^="(.*)"$/, "$1") });
  const [, first, rest = "", power] = EXPONENT.exec(roll) ?? [];
  if (first) return rest.length === Number(power) ? first + rest : roll;
  const whole = roll.replace(/^(\d+|.*\D\d{3})[.,]00?$/, "$1");
  // One point or space may be the roll's own, as in 19.012.
  const isGrouped = /^[1-9]\d{0,2}(?:,\d{3}|([,. ])\d{2,3}(?:\1\d{2,3})*\1\d{3})$/.test(whole);
  return isGrouped ? whole.replace(/\D/g, "") : whole;
}
