/** One student on two rosters. Moodle's may have their roll, and Google Classroom's only their address. */
import { groupBy } from "../../../../base/group-by";
import { rollKey } from "../../hand-in/student";
import { agreement, nameOf } from "./names";
import type { Person } from "./read";

interface Clue {
  /** Empty where they have none. */
  of(person: Person): string;
  unless?(a: Person, b: Person): boolean;
}

/** The surest first. Each counts only where one person of those left on each roster has it. */
const CLUES: Clue[] = [
  { of: ({ key }) => key },
  { of: ({ email }) => email },
  {
    of: ({ roll, otherRolls }) => rollKey(roll || (otherRolls[0] ?? "")),
    unless: (a, b) => agreement(nameOf(a.name), nameOf(b.name)) === "different",
  },
  { of: ({ name }) => nameOf(name).key, unless: (a, b) => a.roll !== "" && b.roll !== "" },
];

/** For those of `people` who are surely among `others`, who they are there. */
export function counterparts(people: Person[], others: Person[]): Map<Person, Person> {
  const found = new Map<Person, Person>();
  const left = new Set(others);
  for (const { of, unless } of CLUES) {
    const theirs = groupBy([...left], of);
    const ours = people.filter((person) => !found.has(person));
    for (const [clue, [person, namesake]] of groupBy(ours, of)) {
      const [other, rival] = theirs.get(clue) ?? [];
      if (!clue || !person || !other || namesake || rival || unless?.(person, other)) continue;
      found.set(person, other);
      left.delete(other);
    }
  }
  return found;
}
