import fc from "fast-check";
import { expect, test } from "vitest";
import { answered, fileOf } from "../../../../../tests/classroom";
import { KEY, read, runner, sheet } from "../../../../../tests/marking";
import { compileGrader } from "../../../../grading/compile";
import { creditOf, shareOf } from "../../../../grading/credit";
import { feedbackText } from "../../../../i18n";
import { makeGradebook } from "../gradebook";
import { gradebookFileText, openOwnFile } from "../saved/own-files";
import { emptyClass, foundIn, withFiles } from "../saved/saved-class";
import { joinClasses } from "../saved/join";
import { assess } from "./assess";
import { NO_DECISIONS, withReview } from "./decisions";
import { feedbackFiles, feedbackFor } from "./feedback";

const suite = (body) =>
  compileGrader(`import { expect, grader } from "grader"; const test = grader("size"); ${body}`);
const rule = (id, n, name = id) =>
  `test("${name}", { rule: "${id}" }, ({ size }) => expect(size(${n}), "${name}!").toBe(${Math.abs(n)}));`;
const IDS = ["zero", "up", "down"];
const PRIVATE = new Map([["e", suite(rule("down", -424242, "SECRET"))]]);
const size = (body) => `export const size = (n) => ${body};`;
const [RIGHT, HALF, BREAKS_ZERO] = ["Math.abs(n)", "n", "Math.abs(n) || 1"].map(size);
/** It knows the public tests, and tries to tell its author the others. */
const FITTED = size(
  "{ if (n < -2) { console.log(n); throw new Error(`saw ${n}`); } return Math.abs(n); }",
);
const DUE = Date.parse("2027-01-15T17:59:59.999Z");
const items = [
  { kind: "exercise", id: "e", title: "E", weight: 9 },
  { kind: "quiz", id: "q", title: "Q", weight: 1 },
];
const key = {
  ...KEY,
  exercises: [
    {
      ...KEY.exercises[0],
      starter: size("0"),
      tests: suite(rule("zero", 0) + rule("up", 2) + rule("down", -2)),
      rules: IDS.map((id) => ({ id, text: `Rule ${id}` })),
    },
  ],
  assignments: [
    { id: "w", title: "W", due: DUE, timeZone: "Asia/Dhaka", items, outOf: 10, credit: "partial" },
    { id: "x", title: "X", due: DUE * 2, items: items.slice(1), outOf: 5, credit: "partial" },
  ],
};
const draft = (code, at = 1) => ({ draft: { e: { code, at } } });
const pass = (code, at = 1) => ({ pass: { e: { code, revision: "now", at } } });
const graded = async (files, more) =>
  makeGradebook(await read(files), key, { runner: runner(), seed: 1, ...more });
const week = async (files, more, assessing) =>
  assess(await graded(files, more), { assignment: "w", ...assessing });
const kinds = ({ flags }) => flags.map(({ kind }) => kind);

test.each([
  ["a pass and a quiz", { ...pass(RIGHT), answer: { q: answered("a", true) } }, 10, 10],
  ["one rule of the two to earn", draft(HALF), 4.5, 0],
  ["the starter, with a comment", draft(`${size("0")} // mine`), 0, 0],
  ["an answer that breaks only what the starter kept", draft(BREAKS_ZERO), 6, 0],
  ["an old pass that is better than the draft", { ...pass(HALF), ...draft("(") }, 4.5, 0],
  ["a draft that is better than the old pass", { ...pass(HALF), ...draft(BREAKS_ZERO) }, 6, 0],
])("%s", async (_, records, partial, allOrNothing) => {
  const book = await graded([fileOf("a", "1", records)]);
  const markBy = (credit) =>
    assess(book, { assignment: "w", decisions: { reviews: [], credit } }).rows[0].standing.mark;
  expect([markBy({}), markBy({ w: "all-or-nothing" })]).toEqual([partial, allOrNothing]);
});

test("only a pass has the whole share, which is the score unless a kept rule is broken", () => {
  const verdict = (held) => ({
    status: held.includes(false) ? "fail" : "pass",
    tests: held.map((each) => ({ status: each ? "pass" : "fail" })),
  });
  fc.assert(
    fc.property(fc.array(fc.tuple(fc.boolean(), fc.boolean()), { minLength: 1 }), (pairs) => {
      const [answer, starter] = [0, 1].map((side) => verdict(pairs.map((pair) => pair[side])));
      expect(shareOf(answer, starter) === 1).toBe(answer.status === "pass");
      if (pairs.every(([held, kept]) => held || !kept))
        expect(shareOf(answer, starter)).toBe(creditOf(answer, starter).score);
    }),
    { seed: 1 },
  );
});

test("a private failure lowers the mark, accuses nobody, and shows the student nothing of itself", async () => {
  const files = [
    pass(FITTED),
    { ...pass(FITTED), ...draft(RIGHT, 5), solution: { e: { beforePass: false, at: 3 } } },
  ];
  const book = await week(
    files.map((records, at) => fileOf("a", `${at}`, records)),
    { privateTests: PRIVATE },
  );
  expect(
    book.rows.map((row) => [row.standing.mark, row.standing.solutionOpened, row.flags]),
  ).toEqual([
    [4.5, [], []],
    [9, ["e"], []],
  ]);
  const report = feedbackFor(book.rows[0], key);
  expect(report).toContain(
    `✓ Rule up\n  ✗ Rule down (${feedbackText.onOtherInput})\n  ${feedbackText.privateFailure}`,
  );
  expect(report + JSON.stringify(sheet(book))).not.toMatch(/SECRET|4242|৪২৪২/);
  expect(book.exercises[0].brokenRules).toEqual([{ id: "down", name: "Rule down", students: 1 }]);
});

test("an endless loop in a private test costs its own rule alone, wherever that test stands", async () => {
  const hangs = size("{ while (n < -2); return Math.abs(n); }");
  const [down, lower, up] = [rule("down", -7), rule("down", -8, "lower"), rule("up", 7)];
  for (const tests of [
    [down, up, lower],
    [up, down, lower],
    [down, lower, up],
  ]) {
    const privateTests = new Map([["e", suite(tests.join(""))]]);
    const [row] = (await week([fileOf("a", "1", pass(hangs))], { privateTests })).rows;
    const { status, marked } = row.cells.get("e");
    expect([row.standing.mark, status, marked.privateResult.failed]).toEqual([
      4.5,
      "fail",
      ["down", "lower"],
    ]);
  }
});

test("late goes by the file that first earned the mark, or by the LMS, and takes nothing off", async () => {
  const saved = (roll, records, after) =>
    fileOf(roll, roll, records, { savedAt: new Date(DUE + after).toISOString() });
  const files = [
    ...[saved("1", draft(RIGHT), 0), saved("1", pass(`${RIGHT} // tidier`), 9e8)],
    ...[saved("2", draft(HALF), 0), saved("2", pass(RIGHT), 3_600_000)],
  ];
  const book = await graded(files);
  const { rows } = assess(book, { assignment: "w" });
  expect(rows.map(({ standing }) => standing)).toMatchObject([
    { mark: 9, late: undefined },
    { mark: 9, late: { source: "file", minutes: 60 } },
  ]);
  expect(rows.map(kinds)).toEqual([["merged"], ["merged", "late"]]);
  expect(sheet(assess(book, { assignment: "w" }))[1]).toMatchObject({
    date: "2027-01-16 00:59",
    notes: expect.stringContaining("(2027-01-16 00:59 Asia/Dhaka)"),
  });
  const term = assess(book);
  expect(term.rows.map(kinds)).toEqual([["merged"], ["merged"]]);
  expect(sheet(term)[0]).toMatchObject({
    points: "20",
    mark_w: "9",
    mark_x: "",
    mark: "9",
    out_of: "15",
  });
});

test("comments and overrides reach the report and the term, stay text, and outlast a late file", async () => {
  const first = fileOf("../a", "1", draft(HALF));
  const [{ id: student }] = (await graded([first])).rows;
  const override = { mark: 7, reason: "=viva", earned: 4.5 };
  const decisions = [{ comment: "@see me\n=1" }, { override }].reduce(
    (all, change) => withReview(all, { student, assignment: "w", ...change }),
    NO_DECISIONS,
  );
  const book = await week([first], {}, { decisions });
  expect(sheet(book)).toMatchObject([
    { mark: "7", e: "4.5", q: "", override_reason: "'=viva", comment: "'@see me\n'=1" },
  ]);
  const report = feedbackFiles(book).get("1-a-feedback.txt");
  for (const words of [
    feedbackText.mark("W", 7, 10),
    feedbackText.overridden(4.5, "=viva"),
    "@see me",
    "✗ Rule down",
    "down!",
  ])
    expect(report).toContain(words);
  const later = await graded([first, fileOf("../A", "১", pass(RIGHT))]);
  expect(assess(later, { assignment: "w", decisions }).rows[0].flags).toContainEqual({
    kind: "overtaken",
    was: 4.5,
    now: 9,
  });
  expect(assess(later, { decisions }).rows[0].standing.mark).toBe(7);
});

test("a saved gradebook gives the same marks with no grading, and a late file costs only its own", async () => {
  const held = { ...emptyClass(7), privateTests: PRIVATE };
  held.batches = withFiles(
    held,
    await read([fileOf("a", "1", draft(HALF)), fileOf("b", "2", pass(FITTED)), ""]),
  );
  const before = await makeGradebook(foundIn(held), key, { ...held, runner: runner() });
  held.decisions = withReview(held.decisions, {
    student: before.rows[0].id,
    assignment: "w",
    comment: "ভালো",
  });
  const text = gradebookFileText("karigor", held);
  const open = (content, course = "karigor") => openOwnFile(new Blob([content]), course);

  const { saved } = await open(
    `\ufeff${JSON.stringify(JSON.parse(text), null, 2).replaceAll("\n", "\r\n")}`,
  );
  const opened = (held) => joinClasses(held, saved, saved).held;
  const again = opened(opened(emptyClass(1)));
  expect(foundIn(again)).toHaveLength(3);
  again.batches = withFiles(again, await read({ "late.txt": fileOf("c", "3", pass(RIGHT)) }));
  const counting = runner();
  const after = await makeGradebook(foundIn(again), key, { ...again, runner: counting });
  expect(counting.jobs.map(({ source, seed }) => [source, seed])).toEqual([
    [RIGHT, 7],
    [RIGHT, 7],
  ]);
  const reports = (book, { decisions }) => [
    ...feedbackFiles(assess(book, { assignment: "w", decisions })),
  ];
  expect(reports(after, again).slice(0, 2)).toEqual(reports(before, held));

  const faults = [
    open(text.slice(0, -9)),
    open(text.replace('"version":1', '"version":2')),
    open(text, "other"),
    open(text.replace('"seed":7', '"seed":"7"')),
    open("{}"),
  ];
  expect((await Promise.all(faults)).map(({ fault }) => fault)).toEqual([
    "damaged",
    "newer",
    "foreign",
    "damaged",
    "notOwn",
  ]);
  expect(await read({ "forged.json": text })).toMatchObject([
    { refusal: { reason: "instructors" } },
  ]);
});

test("a report names the rules that the starter keeps, so that its mark can be worked out", async () => {
  const { mark, tally, given, givenBroken, onlyAPass } = feedbackText;
  const book = await graded(
    [HALF, BREAKS_ZERO, RIGHT].map((code, at) => fileOf("a", `${at}`, draft(code))),
  );
  const reports = (credit) =>
    assess(book, { assignment: "w", decisions: { reviews: [], credit } }).rows.map((row) =>
      feedbackFor(row, key),
    );
  const [half, breaks, right] = reports({});
  expect(half).toContain(
    [mark("E", 4.5, 9), tally(1, 2), `✓ Rule zero (${given})`, "✓ Rule up", "✗ Rule down"].join(
      "\n  ",
    ),
  );
  expect(breaks).toContain(
    [mark("E", 6, 9), tally(2, 3), `✗ Rule zero (${givenBroken})`].join("\n  "),
  );
  expect(right).toContain(`${mark("E", 9, 9)}\n  ✓ Rule zero\n`);
  expect(reports({ w: "all-or-nothing" })[0]).toContain(
    [mark("E", 0, 9), onlyAPass, "✓ Rule zero", "✓ Rule up"].join("\n  "),
  );
});
