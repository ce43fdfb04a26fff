/** The rosters that a gradebook holds, and the instructor's answers about them. Both are saved as decisions. */
import type { Decisions } from "../assessment/decisions";
import { counterparts } from "./counterparts";
import { readRoster, type Roster } from "./read";

export interface HeldRoster extends Roster {
  file: string;
  /** The assignment that it was given for, or "" for the term. */
  assignment: string;
  /** For a person's key on any roster that is held, their key on this one. */
  keys: Map<string, string>;
}

/**
 * A worksheet belongs to one assignment, so each has a roster of its own, and the term gives up one
 * that turns out to be an assignment's. Without `given`, it is removed.
 */
export function withRoster(
  decisions: Decisions,
  assignment: string,
  given?: { file: string; text: string },
): Decisions {
  const rosters = (decisions.rosters ?? []).filter(
    (each) =>
      each.assignment !== assignment &&
      !(given && each.assignment === "" && isOneWorksheet(each.text, given.text)),
  );
  if (given) rosters.push({ ...given, assignment, at: Date.now() });
  return { ...decisions, rosters };
}

function isOneWorksheet(...texts: [string, string]): boolean {
  const [a, b] = [readRoster(texts[0]), readRoster(texts[1])];
  return !("fault" in a || "fault" in b) && shareParticipants(a, b);
}

export function shareParticipants(a: Roster, b: Roster): boolean {
  const numbers = new Set(a.people.map(({ participant }) => participant));
  return b.people.some(({ participant }) => participant && numbers.has(participant));
}

/** For a worksheet that was given before its assignment was chosen. */
export function withTermsRosterFor(decisions: Decisions, assignment: string): Decisions {
  const given = decisions.rosters?.find((each) => each.assignment === "");
  return withRoster(decisions, assignment, given);
}

/**
 * `person` is a key, null for nobody on the roster, or undefined to take the answer back. An earlier
 * answer stays if it is about another roster, on which this person is not known.
 */
export function withAnswer(
  decisions: Decisions,
  student: string,
  person?: string | null,
): Decisions {
  const isApart = (earlier: string | null): boolean =>
    !!person &&
    !!earlier &&
    rostersIn(decisions).every(({ keys }) => !keys.has(person) || !keys.has(earlier));
  const matches = (decisions.matches ?? []).filter(
    (each) => each.student !== student || isApart(each.person),
  );
  if (person !== undefined) matches.push({ student, person, at: Date.now() });
  return { ...decisions, matches };
}

const alreadyRead = new WeakMap<object, HeldRoster[]>();

/** Oldest first. Someone who has no roll on one takes the roll that another gives them. */
export function rostersIn({ rosters }: Decisions): HeldRoster[] {
  if (!rosters) return [];
  if (!alreadyRead.has(rosters)) {
    const read = rosters.flatMap(({ file, assignment, text }) => {
      const roster = readRoster(text);
      return "fault" in roster ? [] : { ...roster, file, assignment };
    });
    alreadyRead.set(
      rosters,
      read.map((roster) => ({ ...roster, ...linked(roster, read) })),
    );
  }
  return alreadyRead.get(rosters)!;
}

function linked({ people }: Roster, all: Roster[]): Pick<HeldRoster, "people" | "keys"> {
  const pairs = all.flatMap((other) => [...counterparts(other.people, people)]);
  const rolls = new Map(pairs.flatMap(([{ roll }, ours]) => (roll ? [[ours, roll] as const] : [])));
  return {
    people: people.map((person) => ({ ...person, roll: person.roll || (rolls.get(person) ?? "") })),
    keys: new Map(pairs.map(([theirs, ours]) => [theirs.key, ours.key])),
  };
}

/** Its own, or else the latest, which still says who is in the class. */
export function rosterFor(decisions: Decisions, assignment: string): HeldRoster | undefined {
  const rosters = rostersIn(decisions);
  return rosters.find((each) => each.assignment === assignment) ?? rosters.at(-1);
}
