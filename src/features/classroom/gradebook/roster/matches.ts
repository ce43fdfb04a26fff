/** Whose files are whose on each of a gradebook's rosters. What one week's shows holds in the others. */
import { groupBy } from "../../../../base/group-by";
import type { Decisions } from "../assessment/decisions";
import type { Identifying } from "../students/entrants";
import { rostersIn, type HeldRoster } from "./held";
import { matchAll, type Answers, type Doubt, type Match, type Signature } from "./match";
import { nameOf } from "./names";
import type { Person } from "./read";

/** By signature. */
export type Matches = Map<string, Match>;

/** These say only that a roster has too little to go by. Any other says that something is amiss. */
const FOR_WANT_OF_DETAIL: Doubt[] = ["near", "several"];

export function matchesOf(signatures: Signature[], decisions: Decisions): Map<HeldRoster, Matches> {
  const alone = rostersIn(decisions).map((roster) => ({
    roster,
    matches: matchesOn(roster, signatures, decisions),
  }));
  return new Map(
    alone.map(({ roster, matches }) => {
      const byKey = new Map(roster.people.map((person) => [person.key, person]));
      const here = ({ key }: Person): Person | undefined => byKey.get(roster.keys.get(key) ?? "");
      const agreed = [...matches].map(([id, own]) => {
        const said = alone.map((each) => each.matches.get(id)!);
        return [id, reconciled(own, said, here)] as const;
      });
      return [roster, new Map(agreed)];
    }),
  );
}

/** A participant's number in any week's worksheet counts, and so does any week's answer. */
function matchesOn(
  { people, keys }: HeldRoster,
  signatures: Signature[],
  decisions: Decisions,
): Matches {
  const participants = new Map<string, string>();
  for (const { participant, key } of rostersIn(decisions).flatMap((roster) => roster.people))
    if (participant && keys.has(key)) participants.set(participant, keys.get(key)!);
  const answers: Answers = new Map();
  for (const { student, person } of decisions.matches ?? [])
    if (person === null || keys.has(person)) answers.set(student, person && keys.get(person)!);
  return matchAll(signatures, people, participants, answers);
}

/** `said` is what each roster makes of one signature, and `here` finds its people on the roster of `own`. */
function reconciled(
  own: Match,
  said: Match[],
  here: (person: Person) => Person | undefined,
): Match {
  if (("by" in own && own.by === "answer") || ("answered" in own && own.answered)) return own;
  const sure = said.flatMap((match) => {
    const person = "person" in match && here(match.person);
    return person ? { ...match, person } : [];
  });
  const people = new Set(sure.map(({ person }) => person));
  for (const match of said) {
    if (!("doubt" in match) || FOR_WANT_OF_DETAIL.includes(match.doubt)) continue;
    // Another section's roster has other students under the same rolls, and none of them is here.
    const candidates = match.candidates.flatMap((person) => here(person) ?? []);
    if (candidates.length > 0)
      return { ...match, candidates: [...new Set([...candidates, ...people])] };
  }
  if (people.size > 1) return { doubt: "several", candidates: [...people] };
  return "person" in own ? own : (sure[0] ?? own);
}

export function identifying(decisions: Decisions): Identifying {
  const shared = new Set(
    rostersIn(decisions).flatMap(({ people }) =>
      [...groupBy(people, ({ name }) => nameOf(name).likeness)].flatMap(([likeness, alike]) =>
        likeness && alike.length > 1 ? likeness : [],
      ),
    ),
  );
  return {
    hasNamesakes: ({ name }) => shared.size > 0 && shared.has(nameOf(name).likeness),
    together: (signatures) =>
      [...matchesOf(signatures, decisions).values()].flatMap((matches) => {
        const placed = [...matches].flatMap(([id, match]) =>
          "person" in match ? { id, ...match } : [],
        );
        return [...groupBy(placed, ({ person }) => person.key).values()].map((same) =>
          same.map(({ id }) => id),
        );
      }),
  };
}
