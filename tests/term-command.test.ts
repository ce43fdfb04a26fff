import { execFileSync } from "node:child_process";
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { expect, test } from "vitest";
import { filesIn } from "../src/site/public-files";
import { folderWith, karigor } from "./site";
import { textAt } from "./small-course";
import { CLASS, LATE, privateSuite, SECRET, termCourse } from "./term";

test("a week is marked, reviewed, saved, and taken up again with a late file", async () => {
  const cwd = termCourse();
  const run = (...args) => karigor(["gradebook", "--assignment", "week-1", ...args], { cwd });
  const marks = ({ stdout }) => JSON.parse(stdout).students.map(({ mark }) => mark);
  const book = ["--book", "t.gradebook.json", "--json"];
  const review = ["--student", "২", "--mark", "৫", "--reason", "viva", "--comment", "=ভালো"];
  expect(marks(await run(folderWith(CLASS), ...book, ...review))).toEqual([8, 5, 4]);

  const late = await run(folderWith({ "4.txt": LATE }), ...book, "--feedback", "out");
  expect(marks(late)).toEqual([8, 5, 4, 8]);
  expect(JSON.parse(late.stdout).students).toMatchObject([
    { solutionOpened: ["size"] },
    { earned: 4, comment: "=ভালো" },
    { exercises: { size: { status: "fail", failedPrivate: ["CANARY"] } } },
    { late: { source: "file", minutes: 31 } },
  ]);
  const reports = filesIn(join(cwd, "out")).map((name) => textAt(cwd, `out/${name}`));
  expect(reports).toHaveLength(4);
  expect(reports.join()).toMatch(/viva.*=ভালো.*minus two\?/s);
  expect(reports.join()).not.toMatch(SECRET);

  const lenient = ["--no-private-tests", "--credit", "all-or-nothing", "--json"];
  expect(marks(await run("t.gradebook.json", ...lenient))).toEqual([8, 5, 8, 8]);

  // A colleague's clone has only the saved ones, and marking once without them does not lose them.
  rmSync(join(cwd, "graders/size/private.ts"));
  expect(marks(await run(...book, "--no-private-tests"))).toEqual([8, 5, 8, 8]);
  expect(marks(await run(...book))).toEqual([8, 5, 4, 8]);
});

test("private tests that a right answer fails mark nobody, and are not written out", async () => {
  const cwd = termCourse();
  writeFileSync(
    join(cwd, "graders/size/private.ts"),
    privateSuite().replace("toBe(424242)", "toBe(1)"),
  );
  for (const args of [["gradebook", folderWith(CLASS)], ["private-tests"]])
    expect(await karigor(args, { cwd })).toMatchObject({
      code: 2,
      stderr: expect.stringContaining("By graders/size/private.ts"),
    });
});

test("a new gradebook is refused a name that git would not ignore", async () => {
  const args = ["gradebook", folderWith(CLASS), "--book", "term.json"];
  expect(await karigor(args, { cwd: termCourse() })).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("Call it term.gradebook.json"),
  });
});

test("a colleague's gradebook is joined, and what it replaces is said", async () => {
  const cwd = termCourse();
  const run = (...args) =>
    karigor(["gradebook", "--assignment", "week-1", "--json", ...args], { cwd });
  const comment = (text) => ["--student", "2", "--comment", text];
  await run(folderWith(CLASS), "--book", "ours.gradebook.json", "--seed", "5", ...comment("First"));
  const theirs = folderWith({ ...CLASS, "4.txt": LATE });
  await run(theirs, "--book", "theirs.gradebook.json", "--seed", "6", ...comment("Second"));
  const before = textAt(cwd, "theirs.gradebook.json");

  const { stderr } = await run("--book", "ours.gradebook.json", "--join", "theirs.gradebook.json");
  expect(stderr).toMatch(/Replaced.*“First”/);
  expect(JSON.parse((await run("ours.gradebook.json")).stdout)).toMatchObject({
    seed: 5,
    students: [{ mark: 8 }, { comment: "Second" }, { mark: 4 }, { mark: 8 }],
  });
  expect(textAt(cwd, "theirs.gradebook.json")).toBe(before);
  await run("--book", "ours.gradebook.json", ...comment("Third"));
  const again = await run("--book", "ours.gradebook.json", "--join", "theirs.gradebook.json");
  expect(again.stderr).toMatch(/Replaced.*“Second”/);
  expect(await run("--book", "ours.gradebook.json", "--join", "none.json")).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("no gradebook at none.json"),
  });
});

test("a gradebook saved in version 1 gives its marks again, by its own private tests", async () => {
  const cwd = termCourse();
  rmSync(join(cwd, "graders/size/private.ts"));
  const run = async (...args) => {
    const saved = resolve("tests/fixtures/gradebook-v1.json");
    return JSON.parse((await karigor(["gradebook", saved, "--json", ...args], { cwd })).stdout);
  };
  // Another seed, so that no saved result stands in for a grading.
  expect(await run("--assignment", "week-1", "--seed", "8")).toMatchObject({
    students: [
      { roll: "1907001", mark: 8 },
      { roll: "1907002", mark: 6.5, comment: "<b>ভালো</b>", late: { source: "lms", minutes: 31 } },
      { roll: "1907003", mark: 4, files: ["class.zip/nameless.txt"] },
      { roll: "1907004", mark: 4, files: ["class.zip/by-email.txt"] },
    ],
    refused: [{ file: "class.zip/cut.txt", reason: "cutShort" }],
    privatelyTested: ["size"],
  });
  expect(await run("--assignment", "week-2")).toMatchObject({
    seed: 7,
    assignment: { credit: "all-or-nothing" },
    privatelyTested: [],
  });
});

test("no file of the site holds a private test: no page, index, offline list or take-home part", async () => {
  const cwd = termCourse();
  // A mention is enough for a file to be read, as types may come from it.
  const tests = join(cwd, "graders/size/tests.ts");
  writeFileSync(tests, `${readFileSync(tests)}import type {} from "./private";\n`);
  expect(await karigor(["build"], { cwd })).toMatchObject({ code: 0 });
  const files = filesIn(join(cwd, "build")).filter((path) => !/\.(?:gz|br)$/.test(path));
  const holding = (words) =>
    files.filter((path) => words.test(readFileSync(join(cwd, "build", path), "latin1")));
  expect(holding(/canary|-424242/i)).toEqual([]);
  expect(files.filter((path) => /private/i.test(path))).toEqual([]);
  // The same search does find the public tests: the lesson's, the gradebook's and the project's.
  expect(holding(/minus two\?/).length).toBeGreaterThanOrEqual(3);
});

test.each([[{}], [{ ".gitignore": "*.log" }]])(
  "after init in %j, git ignores private files",
  async (files) => {
    const cwd = folderWith(files);
    await karigor(["init", "."], { cwd });
    const ignored = [
      "graders/a/private.ts",
      "graders/a/private.cases.json",
      "a.private-tests.json",
      "b/a.gradebook.json",
    ];
    const git = (...args) => execFileSync("git", args, { cwd, encoding: "utf8" });
    git("init", "--quiet");
    const asked = git("check-ignore", "graders/a/tests.ts", ...ignored);
    expect(asked.trim().split("\n")).toEqual(ignored);
  },
);
