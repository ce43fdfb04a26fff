/** Which column of a class list holds what: by its heading or, in a list with none, by its cells. */
import { asciiDigits } from "../../../../base/digits";
import { nameKey } from "../../hand-in/student";

export interface Columns {
  /** One, or the parts of a name in the order that they are said. */
  names: number[];
  /** The likeliest first. A class often has both a roll and a registration number. */
  rolls: number[];
  email?: number;
}

const WHOSE =
  /students?|class|exam|university|শিক্ষার্থীর?|স্টুডেন্ট|ছাত্রছাত্রীর|ছাত্রের|ছাত্রীর|ক্লাস|শ্রেণি/u;
const NUMBER = /no|num|number|নং|নম্বর|নাম্বার/u;

/** As `nameKey` spells it: "Student's Roll No." is a roll. */
function heading({ source }: RegExp): RegExp {
  return new RegExp(`^(?:${WHOSE.source})?(?:${source})(?:${NUMBER.source})?$`.normalize(), "u");
}

const NAME = heading(
  /(?:full|পুরো|পূর্ণ)?(?:names?|নাম)(?:of(?:the)?students?|(?:in)?(?:english|bangla|bengali)|বাংলা(?:য়)?|ইংরেজি(?:তে)?)?$|^(?:students?|শিক্ষার্থী)$/u,
);
const NAME_PARTS = [
  /(?:first|given)name|নামেরপ্রথমঅংশ/u,
  /middlename/u,
  /(?:last|family|sur)name|নামেরশেষঅংশ|পদবি/u,
].map(heading);
const ROLLS = [
  /(?:id)?(?:roll|রোল)(?:id|আইডি)?/u,
  /^(?:students?|শিক্ষার্থীর?|স্টুডেন্ট)(?:id|আইডি|no|number)|(?:id|আইডি)(?:no|number|নং|নম্বর)|^sid|sisuserid/u,
  /(?:reg|regn|registration|রেজি|রেজিঃ|রেজিস্ট্রেশন|নিবন্ধন)(?:id)?/u,
  /id|আইডি/u,
].map(heading);
const EMAIL = heading(/(?:email|ইমেইল|ইমেল)(?:address|id|ঠিকানা)?/u);

/** Undefined unless the row is a header. */
export function namedColumns(row: string[]): Columns | undefined {
  // A heading may be in two languages, as in "Roll (রোল)".
  const headings = row.map((cell) => [cell, ...cell.split(/[(/]/)].map(nameKey));
  const all = (pattern: RegExp): number[] =>
    headings.flatMap((forms, at) => (forms.some((form) => pattern.test(form)) ? at : []));
  const parts = [...new Set(NAME_PARTS.flatMap((part) => all(part).slice(0, 1)))];
  const [whole] = all(NAME);
  const names = whole === undefined || parts.length > 1 ? parts : [whole];
  const rolls = [...new Set(ROLLS.flatMap(all))].filter((at) => !names.includes(at));
  return names.length + rolls.length > 0 ? { names, rolls, email: all(EMAIL)[0] } : undefined;
}

export const plainDigits = (cell = ""): string => asciiDigits(cell.normalize("NFKC")).trim();

export const isRoll = (cell: string): boolean =>
  cell.trim().length <= 25 && /^[^@]*\d[^@]*$/.test(plainDigits(cell));
const isName = (cell: string): boolean => !/[\p{N}@]/u.test(cell) && /\p{L}\p{M}*\p{L}/u.test(cell);

/** Only where the cells leave no choice: one column of names and one of rolls, beside any serial numbers. */
export function evidentColumns(rows: string[][]): Columns | undefined {
  const width = Math.max(0, ...rows.map(({ length }) => length));
  const columns = Array.from({ length: width }, (_, at) =>
    rows.map((row) => row[at]?.trim() ?? ""),
  );
  const holding = (isOne: (cell: string) => boolean): number[] =>
    columns.flatMap((cells, at) =>
      cells.filter(isOne).length > 0.6 * cells.length && new Set(cells).size > 0.6 * cells.length
        ? at
        : [],
    );
  const isSerial = (at: number): boolean =>
    columns[at]!.filter(isRoll).every((cell, place) => Number(plainDigits(cell)) === place + 1);
  const [names, numbers] = [holding(isName), holding(isRoll)];
  const rolls = numbers.length > 1 ? numbers.filter((at) => !isSerial(at)) : numbers;
  if (names.length !== 1 || rolls.length !== 1) return undefined;
  return { names, rolls, email: holding((cell) => cell.includes("@"))[0] };
}
