/** Whose files are whose: by Moodle's participant number, then the roll, then the name. It never guesses. */
import { groupBy } from "../../../../base/group-by";
import { rollKey, type Student } from "../../hand-in/student";
import { isShortForm, numbersIn } from "../students/roll-forms";
import { agreement, nameOf, type Name } from "./names";
import type { Person } from "./read";

/** A name and a roll as some files give them, and the Moodle participants who sent those. */
export interface Signature extends Student {
  id: string;
  /** The latest. */
  file: string;
  participants: string[];
  /** Other files have this name and roll too, and may be a namesake's. */
  isOneOfSeveral?: boolean;
}

export type Doubt =
  "manySenders" | "anothersFile" | "nameDiffers" | "rollDiffers" | "several" | "near" | "contested";

export type Match =
  | { person: Person; by: "answer" | "participant" | "roll" | "name" }
  | { doubt: Doubt; candidates: Person[] }
  /** `answered`: the instructor has said so. */
  | { nobody: true; answered: boolean };

/** By signature: a person's key, or null for nobody on the roster. */
export type Answers = Map<string, string | null>;

const MAX_CANDIDATES = 5;

interface Listed {
  person: Person;
  name: Name;
  numbers: ReturnType<typeof numbersIn>[];
}

/** `participants` gives a person's key for each number that Moodle has given them. */
export function matchAll(
  signatures: Signature[],
  people: Person[],
  participants: Map<string, string>,
  answers: Answers,
): Map<string, Match> {
  const listed = people.map((person): Listed => ({
    ...{ person, name: nameOf(person.name) },
    numbers: [person.roll, ...person.otherRolls].filter(Boolean).map(numbersIn),
  }));
  const byKey = new Map(listed.map((each) => [each.person.key, each]));
  const byRoll = groupBy(listed, ({ person }) => rollKey(person.roll));
  const byName = groupBy(listed, ({ name }) => name.key);
  const byLikeness = groupBy(listed, ({ name }) => name.likeness);
  const byOtherRoll = groupBy(
    listed.flatMap((each) => each.person.otherRolls.map((roll) => ({ each, roll }))),
    ({ roll }) => rollKey(roll),
  );

  function matchOne(signature: Signature): Match {
    const answer = answers.get(signature.id);
    if (answer === null) return { nobody: true, answered: true };
    if (answer && byKey.has(answer)) return { person: byKey.get(answer)!.person, by: "answer" };

    const [name, roll] = [nameOf(signature.name), rollKey(signature.roll)];
    const numbers = numbersIn(signature.roll);
    const agrees = (each: Listed): boolean => /same|close/.test(agreement(name, each.name));
    const rollFits = (each: Listed): boolean =>
      each.numbers.some((its) => isShortForm(numbers, its));
    const senders = [
      ...new Set(
        signature.participants.flatMap((each) => byKey.get(participants.get(each) ?? "") ?? []),
      ),
    ];
    const rolled = roll
      ? (byRoll.get(roll) ?? byOtherRoll.get(roll)?.map(({ each }) => each) ?? [])
      : [];
    const named = (name.key && byName.get(name.key)) || [];

    const [sender] = senders;
    if (senders.length > 1) return doubt("manySenders", senders);
    if (sender) {
      const owners = named.filter((each) => rolled.includes(each) || !roll || !each.person.roll);
      const isAnothers = owners.length > 0 && !rolled.includes(sender) && !agrees(sender);
      return isAnothers ? doubt("anothersFile", [sender, ...owners]) : sure(sender, "participant");
    }

    if (rolled.length > 0) {
      // Two sections may each have a roll 12.
      const [only, ...more] = rolled.length > 1 ? rolled.filter(agrees) : rolled;
      if (!only || more.length > 0) return doubt("several", rolled);
      const isOdd =
        named.length > 0 ? !named.includes(only) : agreement(name, only.name) === "different";
      if (isOdd)
        return doubt("nameDiffers", [only, ...(named.length > 0 ? named : listed.filter(agrees))]);
      // মিতা sounds no more like Mita than like Mitu.
      const rivals = (named.length > 0 ? [] : (byLikeness.get(name.likeness) ?? [])).filter(
        (each) => each.name.script !== name.script && each.name.key !== only.name.key,
      );
      return name.key && rivals.length > 0
        ? doubt("several", [only, ...rivals])
        : sure(only, "roll");
    }

    if (named.length > 0) {
      const [only, ...more] = named.filter((each) => !roll || !each.person.roll || rollFits(each));
      if (!only) return doubt("rollDiffers", named);
      const fitting = named.filter((each) => roll && rollFits(each));
      if (more.length === 0) return sure(only, "name");
      return fitting.length === 1 ? sure(fitting[0]!, "name") : doubt("several", named);
    }
    const near = [...listed.filter(agrees), ...listed.filter((each) => roll && rollFits(each))];
    return near.length > 0 ? doubt("near", near) : { nobody: true, answered: false };
  }

  const matches = new Map(signatures.map((each) => [each.id, matchOne(each)]));
  for (const { id, person } of contested(signatures, matches))
    matches.set(id, { doubt: "contested", candidates: [person] });
  return matches;
}

const sure = ({ person }: Listed, by: "participant" | "roll" | "name"): Match => ({ person, by });

function doubt(kind: Doubt, candidates: Listed[]): Match {
  const people = new Set(candidates.map(({ person }) => person));
  return { doubt: kind, candidates: [...people].slice(0, MAX_CANDIDATES) };
}

/** Where several signatures lead to one person, each that rests on a roll alone or a name alone, and is at odds with another. */
function contested(signatures: Signature[], matches: Map<string, Match>) {
  const claims = signatures.flatMap((signature) => {
    const match = matches.get(signature.id)!;
    return "person" in match ? { ...signature, ...match } : [];
  });
  const namesAgree = (a: Student, b: Student): boolean =>
    /same|close/.test(agreement(nameOf(a.name), nameOf(b.name)));
  const rollsAgree = (a: Student, b: Student): boolean =>
    !!a.roll && !!b.roll && isShortForm(numbersIn(a.roll), numbersIn(b.roll));
  return [...groupBy(claims, ({ person }) => person.key).values()].flatMap((rivals) =>
    rivals.filter((claim) => {
      if (claim.by !== "roll" && claim.by !== "name") return false;
      const agree = claim.by === "roll" ? namesAgree : rollsAgree;
      return (
        !agree(claim, claim.person) && rivals.some((each) => each !== claim && !agree(claim, each))
      );
    }),
  );
}
