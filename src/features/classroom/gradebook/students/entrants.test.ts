import { expect, test } from "vitest";
import { answered, fileOf, zipOf } from "../../../../../tests/classroom";
import { mark, passing, RIGHT } from "../../../../../tests/marking";
import { LIMITS } from "../../hand-in/limits";
import { isFlagged } from "../marking/flag";

const twoFiles = (one, other) => [
  fileOf("রহিম", one, passing(RIGHT)),
  fileOf("রহিম", other, { answer: { q: answered("a", true) } }, { savedAt: "2027-02-01" }),
];
const kinds = ({ rows }) => rows.map(({ flags }) => flags.map(({ kind }) => kind));

test.each([
  ["CSE07", "CSE-07", "CSE-07"],
  ["cse_07", "CSE/07.", "CSE/07."],
  ["12", "Roll: 12", "12"],
  ["#12", "Class roll no.12", "12"],
  ["12", "রোল নং- ১২", "12"],
  ["12", "রোলঃ১২", "12"],
  ["2021 1 60", "Student ID: 2021-1-60", "2021-1-60"],
  ["id07", "ID-07", "ID-07"],
  ["rollins 1", "ROLLINS1", "ROLLINS1"],
])("one name with rolls %s and %s is one row, %s", async (one, other, roll) => {
  expect((await mark(twoFiles(one, other))).rows).toMatchObject([{ roll, xp: 25 }]);
});

test.each([
  ["CSE7", "CSE-07", "sharedRoll"],
  ["07", "CSE-07", "sameStudent"],
  ["12", "1907012", "sameStudent"],
  ["12", "2021-1-012", "sameStudent"],
  ["2021160", "2021-1-60", "sameStudent"],
  ["12", "", "sameStudent"],
  ["12", "N/A", "sameStudent"],
])("with %s and %s it is two rows, both flagged %s", async (one, other, kind) => {
  const flagged = expect.arrayContaining([kind]);
  expect(kinds(await mark(twoFiles(one, other)))).toEqual([flagged, flagged]);
});

test.each([
  ["12", "31"],
  ["12", "112"],
  ["2021-07", "2022-07"],
])("namesakes with rolls %s and %s are not flagged", async (one, other) => {
  expect(kinds(await mark(twoFiles(one, other)))).toEqual([[], []]);
});

const file = (roll) => fileOf(`name${roll}`, roll, passing(RIGHT));
const moodle = (name, number) => `${name}_${number}_assignsubmission_file_`;
const refusals = ({ refused }) => refused.map(({ file, refusal }) => [file, refusal.reason]);
const many = (count, path) =>
  Object.fromEntries(Array.from({ length: count }, (_, n) => [path(n), ""]));

test("a Moodle student who sent no hand-in is named once, in however many downloads", async () => {
  const zip = zipOf({
    [`${moodle("A", 1)}/a.txt`]: file("1"),
    [`${moodle("A", 1)}/shots/a.png`]: "",
    [`${moodle("B", 2)}/b.docx`]: "",
    [`${moodle("B", 2)}/b.ts`]: "",
    [`${moodle("C", 3)}c.rar`]: "",
    "D_4_assignsubmission_onlinetext/onlinetext.html": file("4"),
    [`${moodle("D", 4)}/d.pdf`]: "",
    [`${moodle("E", 5)}/e.zip`]: zipOf({ "e.ts": "" }),
  });
  const book = await mark({ "c.zip": zip, "c2.zip": zip });
  expect(refusals(book)).toEqual([
    [`c.zip/${moodle("B", 2)}/b.docx`, "noHandIn"],
    [`c.zip/${moodle("C", 3)}c.rar`, "noHandIn"],
    [`c.zip/${moodle("E", 5)}/e.zip`, "zipEmpty"],
  ]);
  expect(book.refused[0].refusal.more).toBe(1);
});

test("elsewhere, a file is accounted for only by a hand-in in its own student's folder", async () => {
  const week = {
    a: { work: { "a.txt": file("1") }, shots: { "a.png": "" } },
    b: { "b.docx": "" },
    "c.txt": file("3"),
    "d.rar": "",
    g: { "g.txt": "hello", "g.png": "" },
  };
  const late = { "e.txt": file("5"), "f.ts": "" };
  expect(refusals(await mark({ class: { week }, "./late/": late }))).toEqual([
    ["class/week/b/b.docx", "noHandIn"],
    ["class/week/d.rar", "noHandIn"],
    ["class/week/g/g.txt", "notHandIn"],
    ["late/f.ts", "noHandIn"],
  ]);
  const alone = { a: { "a.txt": file("1"), "a.png": "" }, b: week.b };
  expect(refusals(await mark({ ".": { alone } }))).toEqual([["alone/b/b.docx", "noHandIn"]]);
});

test("a newer download of a class refuses nothing, and adds what is new", async () => {
  const first = { [`${moodle("A", 1)}/a.txt`]: file("1") };
  const book = await mark({
    "c.zip": zipOf(first),
    "c (1).zip": zipOf({ ...first, [`${moodle("B", 2)}/b.txt`]: file("2") }),
  });
  expect([kinds(book), book.refused, book.repeated.length]).toEqual([[[], []], [], 1]);
});

test("a student who hands in another's file does not pass for a repeat", async () => {
  const zip = zipOf({
    [`${moodle("A", 1)}/a.txt`]: file("1"),
    [`${moodle("B", 2)}/a.txt`]: file("1"),
  });
  const { rows } = await mark({ "c.zip": zip });
  expect(rows.filter(isFlagged)).toMatchObject([
    { flags: [{ kind: "manySenders", senders: ["A", "B"] }] },
  ]);
});

test("one student's project costs the others nothing", async () => {
  const over = LIMITS.files + 1;
  const zip = zipOf(
    {
      ...many(over, (n) => `week/a/node_modules/${n}/package.json`),
      "week/a/.git/HEAD": "",
      "week/a/a.txt": file("1"),
      ...many(over, (n) => `week/b/data/${n}.json`),
      "week/c/c.txt": file("3"),
    },
    { level: 0 },
  );
  const book = await mark({
    "c.zip": zip,
    late: { d: { node_modules: { "package.json": "{}" }, "d.txt": file("4") } },
  });
  expect(book.rows.map(({ roll }) => roll)).toEqual(["1", "3", "4"]);
  expect(refusals(book)).toEqual([["c.zip/week/b", "tooMany"]]);
  expect(book.skipped).toEqual(["c.zip/week/a/node_modules", "late/d/node_modules"]);
});
