/** A colleague's gradebook, or an earlier one, added to ours. */
import { nameKey, rollKey } from "../../hand-in/student";
import { mergeDecisions } from "../assessment/decisions";
import { replacedIn } from "../assessment/reviews";
import type { Results } from "../marking/regrade";
import { rostersIn } from "../roster/held";
import { agreement, nameOf } from "../roster/names";
import type { Roster } from "../roster/read";
import { foundIn, withFiles, type Losses, type SavedClass } from "./saved-class";

/** `leading` is one of the two. Its seed and its way of giving credit stay, and with them its marks. */
export function joinClasses(
  ours: SavedClass,
  theirs: SavedClass,
  leading: SavedClass,
): Losses & { held: SavedClass } {
  const known = rostersIn(ours.decisions);
  const others = rostersIn(theirs.decisions).filter(
    (roster) => known.length > 0 && !known.some((each) => isOneSection(each, roster)),
  );
  const rosters = theirs.decisions.rosters?.filter(
    ({ assignment }) => !others.some((each) => each.assignment === assignment),
  );
  const taken = { ...theirs.decisions, rosters };
  const decisions =
    leading === ours
      ? mergeDecisions(taken, ours.decisions)
      : mergeDecisions(ours.decisions, taken);
  const { seed } = leading;
  const results: Results = new Map();
  for (const side of [ours, theirs].filter((each) => each.seed === seed))
    for (const [tests, byHash] of side.results)
      results.set(tests, new Map([...(results.get(tests) ?? []), ...byHash]));
  return {
    held: {
      ...{ seed, results, decisions, batches: withFiles(ours, foundIn(theirs)) },
      privateTests: new Map([...theirs.privateTests, ...ours.privateTests]),
    },
    replaced: replacedIn(
      [...ours.decisions.reviews, ...theirs.decisions.reviews],
      decisions.reviews,
    ),
    otherSections: others.map(({ file }) => file),
  };
}

/** Half of the shorter list is on the other. Two sections may each have a roll 12, or a Rahim. */
function isOneSection({ people: a }: Roster, { people: b }: Roster): boolean {
  const byRoll = new Map(a.map(({ roll, name }) => [rollKey(roll), name]));
  const names = new Set(a.map(({ name }) => nameKey(name)));
  const shared = b.filter(({ roll, name }) => {
    const listed = roll ? byRoll.get(rollKey(roll)) : undefined;
    if (listed === undefined) return name !== "" && names.has(nameKey(name));
    return agreement(nameOf(listed), nameOf(name)) !== "different";
  });
  return 2 * shared.length >= Math.min(a.length, b.length);
}
