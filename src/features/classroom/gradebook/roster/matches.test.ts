import { expect, test } from "vitest";
import { fileOf } from "../../../../../tests/classroom";
import { given, marked } from "../../../../../tests/enrolled";
import { RIGHT, WRONG } from "../../../../../tests/marking";
import { fromMoodle, worksheet } from "../../../../../tests/rosters";
import { withAnswer } from "./held";

const file = (name, roll, code, at, more = {}) =>
  fileOf(name, roll, { draft: { e: { code, at } }, ...more });

/** Each row's roll, with its mark or else what keeps it from one. */
async function told(files, decisions, assignment = "one") {
  const { rows } = await marked(files, decisions, assignment);
  return rows.map(({ roll, flags, standing }) => {
    const flag = flags.find(({ kind }) => kind === "missing" || kind === "doubtful");
    return `${roll} ${flag?.kind ?? standing.mark}`.trim();
  });
}

const LATIN = "Roll,Name\n11,Mitu Akter\n14,Mita Akter\n15,Jui Das";
const BENGALI = "Roll,Name\n11,মিতু আক্তার\n14,মিতা আক্তার\n15,জুঁই দাস";

test("a Bengali name that fits a classmate as well as the roll's owner is asked about", async () => {
  const files = [file("মিতা আক্তার", "11", RIGHT, 1), file("জুঁই দাস", "15", RIGHT, 2)];
  expect((await told(files, given(LATIN))).sort()).toEqual([
    "11 doubtful",
    "11 missing",
    "14 missing",
    "15 3",
  ]);
});

test("what one week's roster finds amiss counts for nobody in any week, and what it settles is settled", async () => {
  const mistyped = [file("মিতু আক্তার", "11", WRONG, 1), file("মিতা আক্তার", "11", RIGHT, 2)];
  for (const first of [LATIN, "Roll\n11\n14\n15"]) {
    const decisions = given(BENGALI, "two", given(first));
    expect((await told(mistyped, decisions)).sort()).toEqual([
      "11 1.5",
      "11 doubtful",
      "14 missing",
      "15 missing",
    ]);
    const term = await marked(mistyped, decisions, "");
    expect(term.rows.find(({ person }) => person?.roll === "11").flags[0].kind).toBe("uncounted");
    const { rows } = await marked(mistyped, decisions, "two");
    expect(rows.find(({ roll }) => roll === "14").flags[0].maybe).toEqual(["11 মিতা আক্তার"]);
  }
});

test("another section's roster casts no doubt", async () => {
  const decisions = given("Roll,Name\n15,Kamal Roy", "two", given(LATIN));
  expect(await told([file("Jui Das", "15", RIGHT, 1)], decisions)).toContain("15 3");
});

test("namesakes who typed one roll are told apart by their Moodle folders", async () => {
  const files = {
    [fromMoodle("Sumon Mia", 41)]: file("Sumon Mia", "12", RIGHT, 1),
    [fromMoodle("Sumon Mia", 42)]: file("Sumon Mia", "12", WRONG, 2),
  };
  const sheet = worksheet([
    [41, "Sumon Mia", "12"],
    [42, "Sumon Mia", "13"],
  ]);
  expect(await told(files, given(sheet))).toEqual(["12 3", "13 1.5"]);
});

test("an answer covers that student's later files, and never a namesake's", async () => {
  const first = file("Sumon Mia", "", WRONG, 1);
  const listed = given("Roll,Name\n12,Sumon Mia\n13,Sumon Mia");
  const { matches, roster } = (await marked([first], listed)).enrolment;
  const decisions = withAnswer(listed, matches[0].signature.id, roster.people[1].key);
  const later = file("Sumon Mia", "", WRONG, 1, { done: { l: { at: 5 } } });
  expect(await told([first, later], decisions)).toEqual(["12 missing", "13 1.5"]);

  const both = [first, file("Sumon Mia", "", RIGHT, 2)];
  expect((await told(both, decisions)).sort()).toEqual([
    "12 missing",
    "13 missing",
    "doubtful",
    "doubtful",
  ]);
  const asked = (await marked(both, decisions)).enrolment.matches;
  const answered = asked.reduce(
    (all, { signature }) =>
      withAnswer(all, signature.id, roster.people[signature.file === "0.txt" ? 1 : 0].key),
    decisions,
  );
  expect(await told([...both, later], answered)).toEqual(["12 3", "13 1.5"]);
});
