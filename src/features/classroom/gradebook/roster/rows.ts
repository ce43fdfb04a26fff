/** A class's rows, under the names and rolls that a roster gives them. */
import { groupBy } from "../../../../base/group-by";
import { oneLine, rollKey, studentLabel } from "../../hand-in/student";
import type { Flag } from "../marking/flag";
import type { Row } from "../marking/marks";
import type { Match, Signature } from "./match";
import type { Matches } from "./matches";
import type { Person } from "./read";

export interface EnrolledRow extends Row {
  /** Who they are on the roster. The row then has that name and roll. */
  person?: Person;
}

export function signatureLabel(signature: Signature): string {
  const label = studentLabel(signature);
  return signature.isOneOfSeveral ? `${label} (${signature.file})` : label || signature.file;
}

export function personLabel(person: Person): string {
  const label = studentLabel(person) || `Participant ${person.participant}`;
  return person.roll || !person.email ? label : `${label} (${oneLine(person.email)})`;
}

/** Their comments are kept under it until a file of theirs comes. */
export const absentId = ({ key }: Person): string => `roster\n${key}`;

export function personOf({ signatures }: Row, matches: Matches): Person | undefined {
  return signatures.map(({ id }) => matches.get(id)!).find((match) => "person" in match)?.person;
}

export function placedRows(rows: Row[], matches: Matches, people: Person[]): EnrolledRow[] {
  const listedRolls = ({ roll, otherRolls }: Person): string[] =>
    [roll, ...otherRolls].map(rollKey);
  const listed = new Set(people.flatMap(listedRolls).filter(Boolean));
  /** Where the roster has none, the file's will do, unless that would give the marks to someone else. */
  function rollOf(person: Person, { roll }: Row): string {
    const isAnothers = listed.has(rollKey(roll)) && !listedRolls(person).includes(rollKey(roll));
    return person.roll || (isAnothers ? (person.otherRolls[0] ?? "") : roll);
  }
  const placed = rows.map((row): EnrolledRow => {
    const person = personOf(row, matches);
    if (person) return { ...row, person, name: person.name || row.name, roll: rollOf(person, row) };
    return { ...row, flags: [unplacedFlag(matches.get(row.signatures[0]!.id)!), ...row.flags] };
  });
  const byItsRoll = groupBy(placed, ({ person, roll }) => (person ? rollKey(roll) : ""));
  const isSettled = ({ kind }: Flag, { person, roll }: EnrolledRow): boolean =>
    kind === "sameStudent" ||
    (kind === "noRoll" && roll !== "") ||
    (kind === "sharedRoll" &&
      (!!person!.roll || !roll || byItsRoll.get(rollKey(roll))!.length === 1));
  return placed.map((row) =>
    row.person ? { ...row, flags: row.flags.filter((flag) => !isSettled(flag, row)) } : row,
  );
}

function unplacedFlag(match: Match): Flag {
  return "doubt" in match
    ? { kind: "doubtful", doubt: match.doubt, candidates: match.candidates.map(personLabel) }
    : { kind: "notOnRoster", answered: "answered" in match && match.answered };
}

export function absentRow(person: Person, maybe: string[], submitted: boolean): EnrolledRow {
  return {
    ...{
      id: absentId(person),
      name: person.name || (person.roll ? "" : personLabel(person)),
      roll: person.roll,
      person,
    },
    ...{ signatures: [], files: [], savedAt: "", since: 0, sentUntil: new Map() },
    ...{ cells: new Map(), answers: new Map(), gone: new Map() },
    ...{ passed: 0, points: 0, quizzes: 0, xp: 0, claimedXp: 0 },
    flags: [{ kind: "missing", submitted, maybe }],
  };
}
