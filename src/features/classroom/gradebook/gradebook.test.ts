import fc from "fast-check";
import Papa from "papaparse";
import { expect, test } from "vitest";
import { answered, fileOf } from "../../../../tests/classroom";
import { drafting, mark, passing, RIGHT, runner, sheet, WRONG } from "../../../../tests/marking";
import { errorVerdict } from "../../../grading/verdict";
import { pack } from "../hand-in/packed";
import { gradebookCsv, leftOutCsv } from "./output/csv";
import { ENGLISH } from "./output/english";

test.each([
  ["a true pass", passing(RIGHT), "pass", []],
  [
    "a pass whose draft has since been broken",
    { ...passing(RIGHT), ...drafting(WRONG) },
    "pass",
    [],
  ],
  ["a right draft never submitted", drafting(RIGHT), "pass", []],
  ["a wrong draft", drafting(WRONG), "fail", []],
  [
    "a Submit that was since edited into nonsense",
    {
      ...drafting(`${WRONG} for (`),
      best: { e: { code: WRONG, revision: "now", held: 9, at: 1 } },
    },
    "fail",
    [],
  ],
  ["the starter", drafting("// TODO"), undefined, []],
  ["a false pass", passing(WRONG), "fail", ["contradicted"]],
  [
    "a false pass beside a right draft",
    { ...passing(WRONG), ...drafting(RIGHT) },
    "pass",
    ["contradicted"],
  ],
  ["a pass of older tests that holds", passing(RIGHT, "old"), "pass", ["changed"]],
  ["a pass of older tests that does not", passing(WRONG, "old"), "fail", ["changed"]],
  ["a false pass in format 1", passing(WRONG, "1234abcd"), "fail", ["contradicted"]],
  [
    "a pass in format 1 of code that no longer loads",
    passing(`${RIGHT}\nreturn;`, "1234abcd"),
    "error",
    ["changed"],
  ],
  ["a pass in format 1, of tests since edited", passing(RIGHT, "abcd1234"), "pass", []],
  ["a pass in format 1 that no longer holds", passing(WRONG, "abcd1234"), "fail", ["changed"]],
  ["an endless loop", drafting("export const twice = () => { for (;;); };"), "error", []],
  [
    "code that would parse for ever",
    drafting(`${"<T>(".repeat(60)}1${")".repeat(60)}`),
    "error",
    [],
  ],
  ["a skipped lesson's exercise", { draft: { later: { code: "mine", at: 1 } } }, undefined, []],
  ["a removed exercise", { draft: { old: { code: "mine", at: 1 } } }, undefined, ["gone"]],
])("marks %s", async (_, records, status, flags) => {
  const [row] = (await mark([fileOf("a", "1", records)])).rows;
  expect([row.cells.get("e")?.status, row.flags.map(({ kind }) => kind)]).toEqual([status, flags]);
  expect([row.points, row.xp]).toEqual(status === "pass" ? [20, 20] : [0, 0]);
});

test.each([
  ["right", { q: answered("a", true) }, 5, []],
  ["right though the file says wrong", { q: answered("a", false) }, 5, []],
  ["wrong though the file says right", { q: answered("b", true) }, 0, ["answerContradicted"]],
  ["with every choice picked", { q: answered([..."abc"], true) }, 0, ["answerContradicted"]],
  ["whose right choice was reworded", { q: answered("z", true, 1, [..."zbc"]) }, 5, []],
  ["whose wrong choice was reworded", { q: answered("z", false, 1, [..."azc"]) }, 0, []],
  ["reworded since format 1", { q: answered("z", true) }, 5, []],
  [
    "falsely right, on a reworded choice",
    { q: answered("z", true, 1, [..."azc"]) },
    0,
    ["answerContradicted"],
  ],
  [
    "with a choice never offered",
    { q: answered("z", true, 1, [..."abc"]) },
    0,
    ["answerContradicted"],
  ],
  ["that is gone", { old: answered("a", true) }, 0, ["questionGone"]],
])("marks a question %s", async (_, answer, xp, flags) => {
  const [row] = (await mark([fileOf("a", "1", { answer })])).rows;
  expect([row.xp, row.flags.map(({ kind }) => kind)]).toEqual([xp, flags]);
});

test("an opened solution halves the XP, and leaves the points", async () => {
  const records = {
    ...passing(RIGHT),
    solution: { e: { beforePass: true, at: 0 } },
    done: { l: { at: 1 } },
  };
  expect((await mark([fileOf("a", "1", records)])).rows[0]).toMatchObject({
    points: 20,
    xp: 20 / 2 + 10,
  });
});

test("০৭ and 07 are one student, whose files are marked together and whose repeat is named", async () => {
  const first = fileOf("Md. Rahim", "০৭", {
    ...passing(RIGHT),
    answer: { q: answered("b", false, 1) },
  });
  const second = fileOf("md rahim", " 07", {
    ...passing(WRONG, "old", 9),
    answer: { q: answered("a", true, 9) },
  });
  const { rows, refused, repeated } = await mark([first, second, pack(first)]);
  expect(rows).toMatchObject([
    {
      roll: "07",
      files: ["0.txt", "1.txt"],
      points: 20,
      quizzes: 0,
      flags: [{ kind: "merged", count: 2 }],
    },
  ]);
  expect([refused, repeated]).toEqual([[], [{ file: "2.txt", first: "0.txt" }]]);
});

test("two students with one roll keep their own rows, and both are flagged", async () => {
  const { rows } = await mark([
    fileOf("", "", drafting(WRONG), { savedAt: "2027-01-03T10:00:00.000Z" }),
    fileOf("", "", drafting(RIGHT)),
    fileOf("করিম", "10"),
    fileOf("রহিম", "7", passing(RIGHT)),
    fileOf("অমিত", "07"),
  ]);
  expect(rows.map(({ roll, points, flags }) => [roll, points, flags])).toEqual([
    ["07", 0, [{ kind: "sharedRoll", others: ["7 রহিম"] }]],
    ["7", 20, [{ kind: "sharedRoll", others: ["07 অমিত"] }]],
    ["10", 0, []],
    ["", 20, [{ kind: "noRoll" }]],
    ["", 0, [{ kind: "noRoll" }]],
  ]);
});

test("identical answers are graded once, and the class's failures are counted", async () => {
  const codes = [RIGHT, WRONG, WRONG, "export const twice = () => 1;", "export const ("];
  const files = codes.map((code, n) =>
    fileOf("a", `${n}`, { ...drafting(code), answer: { q: answered("abbcz"[n], n === 0) } }),
  );
  const counting = runner();
  const { exercises, questions } = await mark(files, { runner: counting, seed: 42 });
  // The fifth is the starter.
  expect(counting.jobs.map(({ seed }) => seed)).toEqual([42, 42, 42, 42, 42]);
  expect(exercises[0]).toMatchObject({
    ...{ attempted: 5, passed: 1, notLoaded: 1 },
    failedTests: [
      { name: "three", students: 3 },
      { name: "zero", students: 1 },
    ],
  });
  expect(questions[0]).toMatchObject({ answered: 5, right: 1 });
  expect(questions[0].choices.map(({ students }) => students)).toEqual([1, 2, 1]);
});

const outOfTime = () => errorVerdict("quickjs", { code: "time", message: "in any words" });
const crash = () => Promise.reject(new Error("The worker died"));

test.each([outOfTime, crash])(
  "an answer that a busy machine fails is graded again",
  async (mishap) => {
    const busy = runner((_, jobs) => (jobs.length === 1 ? mishap() : undefined));
    const seen = [];
    const { rows } = await mark([fileOf("a", "1", passing(RIGHT))], { runner: busy }, (now) =>
      seen.push(now),
    );
    expect(rows).toMatchObject([{ points: 20, flags: [] }]);
    expect(seen.at(-1)).toEqual({ stage: "grading", done: 1, total: 1 });
  },
);

test.each([outOfTime, crash])(
  "twice over, it is left unmarked and no one is accused",
  async (mishap) => {
    const stuck = runner(({ source }) => (source === WRONG ? mishap() : undefined));
    const book = await mark([fileOf("a", "1", passing(WRONG)), fileOf("b", "2", passing(RIGHT))], {
      runner: stuck,
    });
    expect(book.rows).toMatchObject([
      { flags: [{ kind: "undecided" }] },
      { points: 20, flags: [] },
    ]);
    expect(sheet(book).map(({ e }) => e)).toEqual(["?", "20"]);
  },
);

test("cancelling stops the grading", async () => {
  const cancel = new AbortController();
  const counting = runner(() => cancel.abort());
  const files = Array.from({ length: 100 }, (_, n) =>
    fileOf("a", `${n}`, drafting(`${RIGHT}//${n}`)),
  );
  await expect(mark(files, { runner: counting, signal: cancel.signal })).rejects.toThrow(/abort/);
  expect(counting.jobs).toHaveLength(1);
});

test("the CSV has a BOM, Bengali names, rolls as text, and no row without a roll", async () => {
  const book = await mark([
    fileOf('রহিম, "বাবু"', "০০৭", passing(RIGHT)),
    fileOf("=1+1", "12", drafting(WRONG)),
    fileOf("c", "202712345678901234"),
    "",
    fileOf("d", " - ", passing(RIGHT)),
  ]);
  expect(gradebookCsv(book, ENGLISH)).toMatch(/^\ufeffroll,name,.*\r\n/);
  expect(sheet(book).map(({ roll, name, e, notes }) => [roll, name, e, notes])).toEqual([
    ["007\t", 'রহিম, "বাবু"', "20", ""],
    ["12", "'=1+1", "0", ""],
    ["202712345678901234\t", "c", "", ""],
  ]);
  expect(sheet(book, leftOutCsv)).toMatchObject([
    { roll: "", name: "d", points: "20" },
    { roll: "", files: "3.txt", notes: "The file is empty." },
  ]);
});

test("no student's text starts a formula, with commas or semicolons between cells", async () => {
  const text = fc.string({ unit: fc.constantFrom(...'=+-@\t\r\n ",;1a\u200b'), maxLength: 6 });
  await fc.assert(
    fc.asyncProperty(text, text, text, async (name, roll, id) => {
      const book = await mark([fileOf(name, roll, { draft: { [id]: { code: "", at: 1 } } })]);
      for (const delimiter of ",;") {
        const { data } = Papa.parse(gradebookCsv(book, ENGLISH) + leftOutCsv(book, ENGLISH), {
          delimiter,
        });
        expect(data.flat().filter((cell) => /^\s*[=+\-@]/.test(cell))).toEqual([]);
      }
    }),
    { seed: 1, numRuns: 300 },
  );
});
