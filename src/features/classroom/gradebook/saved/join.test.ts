import { expect, test } from "vitest";
import { given, SHEET } from "../../../../../tests/enrolled";
import { worksheet } from "../../../../../tests/rosters";
import { withCredit } from "../assessment/decisions";
import { joinClasses } from "./join";
import { emptyClass } from "./saved-class";

const holding = (seed, text, assignment, at) => {
  const decisions = given(text, assignment);
  return {
    ...emptyClass(seed),
    decisions: { ...decisions, rosters: [{ ...decisions.rosters[0], at }] },
  };
};
const ours = holding(1, SHEET, "one", 1);
const SAME_ROLLS = worksheet([
  [71, "Kamal Roy", "07"],
  [72, "Jui Sen", "08"],
]);
const IN_BENGALI = "Roll,Name\n07,রহিম উদ্দিন\n08,মিতু দাস";

test.each([
  ["another section's, with our rolls", SAME_ROLLS, "one", [SHEET]],
  ["another section's, for a week that we have none for", SAME_ROLLS, "two", [SHEET]],
  ["a later one of our section", IN_BENGALI, "one", [IN_BENGALI]],
  ["our section's, by names alone", "Name\nMitu Das", "two", [SHEET, "Name\nMitu Das"]],
])("a joined roster: %s", (_what, text, assignment, kept) => {
  const theirs = holding(2, text, assignment, 2);
  for (const leading of [ours, theirs]) {
    const { held, otherSections } = joinClasses(ours, theirs, leading);
    expect(held.decisions.rosters.map((roster) => roster.text)).toEqual(kept);
    expect([held.seed, otherSections]).toEqual([
      leading.seed,
      kept.includes(text) ? [] : ["list.csv"],
    ]);
  }
});

test("an empty gradebook takes any roster", () => {
  expect(joinClasses(emptyClass(3), ours, ours).held.decisions.rosters).toHaveLength(1);
});

test("the leading gradebook's way of giving credit stays, so that its marks do", () => {
  const [mine, theirs] = ["partial", "all-or-nothing"].map((credit) => ({
    ...ours,
    decisions: withCredit(ours.decisions, "one", credit),
  }));
  const creditBy = (leading) => joinClasses(mine, theirs, leading).held.decisions.credit.one;
  expect([mine, theirs].map(creditBy)).toEqual(["partial", "all-or-nothing"]);
});
