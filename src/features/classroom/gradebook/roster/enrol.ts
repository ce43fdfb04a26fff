/** A graded class set against its roster: whose each row is, who has none, and when the LMS got their work. */
import { readTime } from "../../../../course/dates";
import type { Assignment } from "../../../../progress/assignment";
import { oneLine } from "../../hand-in/student";
import type { Decisions } from "../assessment/decisions";
import type { Gradebook } from "../gradebook";
import type { AnswerKey } from "../marking/answer-key";
import type { Row } from "../marking/marks";
import { byRoll } from "../students/order";
import { rosterFor, rostersIn, type HeldRoster } from "./held";
import type { Match, Signature } from "./match";
import { matchesOf, type Matches } from "./matches";
import type { Person } from "./read";
import { absentRow, personOf, placedRows, signatureLabel, type EnrolledRow } from "./rows";

export type RosterNote =
  | { note: "passedOver" | "unreadTime"; row: number; text: string }
  | { note: "otherAssignment" }
  /** Its middle submission is nearer to this other assignment's due date. */
  | { note: "otherWeek"; title: string };

export interface Enrolment {
  roster: HeldRoster;
  /** It was given for another assignment, so its times and its grades are not this one's. */
  borrowed: boolean;
  matches: { signature: Signature; match: Match }[];
  /** The doubtful files that may be each person's. */
  maybe: Map<Person, string[]>;
  notes: RosterNote[];
}

/** The LMS's record of one student's work for one assignment. */
export interface Receipt {
  /** When it received the work, in milliseconds. */
  at: number;
  /** It has no file that was saved after this, by the student's clock. */
  covers: number;
}

interface Enrolled {
  rows: EnrolledRow[];
  enrolment?: Enrolment;
  receipt(row: EnrolledRow, assignment: string): Receipt | undefined;
}

export function enrol(
  { rows, key }: Gradebook,
  assignment: string,
  decisions: Decisions,
): Enrolled {
  const roster = rosterFor(decisions, assignment);
  if (!roster) return { rows, receipt: () => undefined };
  const signatures = rows.flatMap((row) => row.signatures);
  const onEach = matchesIn(rows, decisions);
  const matches = onEach.get(roster)!;
  const placed = placedRows(rows, matches, roster.people);

  const present = new Set(placed.map(({ person }) => person));
  const absent = roster.people.filter((person) => !present.has(person));
  const maybe = new Map(roster.people.map((person) => [person, [] as string[]]));
  const all = signatures.map((signature) => ({ signature, match: matches.get(signature.id)! }));
  for (const { signature, match } of all)
    for (const person of "doubt" in match ? match.candidates : [])
      maybe.get(person)!.push(signatureLabel(signature));

  const borrowed = roster.assignment !== assignment;
  const receipts = new Map(
    rostersIn(decisions)
      .filter(
        (each) => each.worksheet && each.assignment && [each.assignment, ""].includes(assignment),
      )
      .filter((each) => !cameByAnother(each, signatures))
      .map((each) => {
        const its = onEach.get(each)!;
        const receiptOf = (row: Row): Receipt | undefined => {
          const person = personOf(row, its);
          const at = person && submittedAt(person, each, key.timeZone);
          if (at === undefined) return undefined;
          return { at, covers: row.sentUntil.get(person!.participant!) ?? Infinity };
        };
        return [each.assignment, new Map(rows.map((row) => [row.id, receiptOf(row)]))];
      }),
  );
  return {
    rows: [
      ...placed,
      ...absent.map((person) =>
        absentRow(person, maybe.get(person)!, !borrowed && !!submittedText(person, roster)),
      ),
    ].sort(byRoll),
    enrolment: {
      roster,
      borrowed,
      matches: all,
      maybe,
      notes: notesOn(roster, borrowed, signatures, key),
    },
    receipt: (row, id) => receipts.get(id)?.get(row.id),
  };
}

/** They are asked for at each key of a comment, which changes none of them. */
const matched = new WeakMap<
  Row[],
  Pick<Decisions, "rosters" | "matches"> & { onEach: Map<HeldRoster, Matches> }
>();

function matchesIn(rows: Row[], decisions: Decisions): Map<HeldRoster, Matches> {
  const [{ rosters, matches }, last] = [decisions, matched.get(rows)];
  if (last && last.rosters === rosters && last.matches === matches) return last.onEach;
  const onEach = matchesOf(
    rows.flatMap((row) => row.signatures),
    decisions,
  );
  matched.set(rows, { rosters, matches, onEach });
  return onEach;
}

/** Moodle writes a dash for a student who has sent nothing. */
export function submittedText({ cells }: Person, { worksheet }: HeldRoster): string {
  return (cells[worksheet?.columns.submitted ?? -1] ?? "").trim().replace(/^'?\p{Pd}$/u, "");
}

const timesRead = new WeakMap<Person, number | undefined>();

function submittedAt(person: Person, roster: HeldRoster, zone: string): number | undefined {
  if (!timesRead.has(person)) {
    const time = readTime(submittedText(person, roster), zone);
    timesRead.set(person, "from" in time ? time.from : undefined);
  }
  return timesRead.get(person);
}

/** There are files from Moodle, and none is from this worksheet's assignment, so its times are not theirs. */
function cameByAnother({ people }: HeldRoster, signatures: Signature[]): boolean {
  const senders = new Set(signatures.flatMap(({ participants }) => participants));
  return senders.size > 0 && !people.some(({ participant }) => senders.has(participant!));
}

function notesOn(
  roster: HeldRoster,
  borrowed: boolean,
  signatures: Signature[],
  { timeZone: zone, assignments }: AnswerKey,
): RosterNote[] {
  const notes = roster.passedOver.map((each): RosterNote => ({ note: "passedOver", ...each }));
  if (borrowed || !roster.worksheet) return notes;
  // Nobody sends files to a Moodle assignment that is kept for the term's sum.
  const isSum = roster.assignment === "" && assignments.length > 1;
  if (!isSum && cameByAnother(roster, signatures)) notes.unshift({ note: "otherAssignment" });
  for (const person of roster.assignment ? roster.people : []) {
    const text = submittedText(person, roster);
    if (text && submittedAt(person, roster, zone) === undefined)
      notes.push({ note: "unreadTime", row: person.row, text: oneLine(text) });
  }
  const own = assignments.find(({ id }) => id === roster.assignment);
  const nearest = nearestTo(roster, own ? [own, ...assignments] : isSum ? assignments : [], zone);
  if (nearest && nearest !== own) notes.unshift({ note: "otherWeek", title: nearest.title });
  return notes;
}

/** The first whose due date is nearest to the worksheet's middle submission. */
function nearestTo(
  roster: HeldRoster,
  assignments: Assignment[],
  zone: string,
): Assignment | undefined {
  const times = roster.people.flatMap((person) => submittedAt(person, roster, zone) ?? []);
  const median = times.sort((a, b) => a - b)[times.length >> 1];
  if (median === undefined) return undefined;
  const distance = ({ due }: Assignment): number => Math.abs(due - median);
  return [...assignments].sort((a, b) => distance(a) - distance(b))[0];
}
