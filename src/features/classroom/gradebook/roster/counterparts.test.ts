import { expect, test } from "vitest";
import { fileOf } from "../../../../../tests/classroom";
import { given, marked } from "../../../../../tests/enrolled";
import { passing, RIGHT, sheet } from "../../../../../tests/marking";
import { mergeDecisions } from "../assessment/decisions";
import { counterparts } from "./counterparts";
import { rosterFor, withAnswer } from "./held";
import { readRoster } from "./read";

const REGISTER = "Roll,Name\n1907004,Tanvir Hasan\n1907005,Mitu Das\n1907040,Chayan Roy";
const CLASSROOM = [
  "Last Name,First Name,Email Address",
  "Hasan,Tanvir,u1907004@example.edu",
  "Das,Mitu,mitu2001@example.com",
  "Roy,Chayan,u1907040@example.edu",
].join("\n");
/** Tanvir has typed Chayan's roll. */
const FILES = [
  fileOf("Tanvir Hassan", "1907040", passing(RIGHT)),
  fileOf("Chayan Roy", "1907040", {}),
];

async function answered(decisions, assignment, place) {
  const { matches, roster } = (await marked(FILES, decisions, assignment)).enrolment;
  const { id } = matches.find(({ signature }) => signature.name === "Tanvir Hassan").signature;
  return withAnswer(decisions, id, roster.people[place].key);
}

async function rollsAndFiles(decisions, assignment) {
  const rows = sheet(await marked(FILES, decisions, assignment));
  return rows.map(({ roll, files }) => `${roll} ${files}`.trim());
}

test("an answer and a roll from one week's roster hold under another kind of roster", async () => {
  const both = given(CLASSROOM, "two", await answered(given(REGISTER), "one", 0));
  for (const assignment of ["one", "two", ""])
    expect(await rollsAndFiles(both, assignment)).toEqual([
      "1907004 0.txt",
      "1907005",
      "1907040 1.txt",
    ]);

  // A colleague's copy, which still has the first answer, does not bring that back.
  const changed = await answered(both, "two", 1);
  changed.matches[0].at += 1;
  for (const decisions of [changed, mergeDecisions(changed, both), mergeDecisions(both, changed)])
    expect(await rollsAndFiles(decisions, "one")).toEqual([
      "1907004",
      "1907005 0.txt",
      "1907040 1.txt",
    ]);
});

test("where two rosters cannot be linked, each keeps its own answer", async () => {
  const first = await answered(given(REGISTER), "one", 0);
  const both = await answered(given("Name\nটুটুল\nচয়ন", "two", first), "two", 0);
  const matched = async (assignment) =>
    (await marked(FILES, both, assignment)).rows.find(({ files }) => files[0] === "0.txt").name;
  expect([await matched("one"), await matched("two")]).toEqual(["Tanvir Hasan", "টুটুল"]);
});

test("a roll that is another student's never stands for one whom the roster gives none", async () => {
  const book = await marked(FILES, await answered(given(CLASSROOM), "one", 0));
  expect(sheet(book).map(({ roll, name, notes }) => [roll, name, notes])).toEqual([
    ["1907004", "Tanvir Hasan", ""],
    ["1907040", "Chayan Roy", ""],
  ]);
});

test("namesakes are linked only by something more than their name", () => {
  const linked = (...texts) =>
    [...counterparts(...texts.map((text) => readRoster(text).people))].map((pair) =>
      pair.map(({ row }) => row),
    );
  const twins = "Roll,Name\n1907003,Mitu Das\n1907005,Mitu Das";
  expect(linked("Name\nMitu Das", twins)).toEqual([]);
  expect(linked(twins, "Name\nMitu Das")).toEqual([]);
  expect(linked("Roll,Name\n1907009,Mitu Das", "Roll,Name\n1907005,Mitu Das")).toEqual([]);
  expect(linked("Name,Email\nMitu Das,u1907005@example.edu", twins)).toEqual([[2, 3]]);
  expect(rosterFor(given(twins, "two", given("Name\nMitu Das")), "one").people[0].roll).toBe("");
});
