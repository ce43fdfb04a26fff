import { writeFileSync } from "node:fs";
import { afterAll, expect, test } from "vitest";
import { privateSuite, termCourse } from "../../../tests/term";
import { loadCourse } from "../../course/course";
import { startChecker } from "./check";

const checker = startChecker();
afterAll(() => checker.close());
const FILE = "graders/size/private.ts";
const problemsIn = async (dir) => (await checker.check(await loadCourse(dir), ["size"])).problems;

test.each([
  ["fails the solution", ["toBe(424242)", "toBe(1)"], "graders/size/solution.ts", `By ${FILE}`],
  ["names no stated rule", ['"down"', '"dwon"'], FILE, 'Did you mean "down"?'],
  ["is ill typed", ["size(-424242)", 'size("a")'], FILE, "type error"],
  ["checks nothing", [/expect\(size.*\)\);/, "void size(1));"], FILE, "without having checked"],
  ["does not load", [/$/, 'throw new Error("oops");'], FILE, "do not load"],
])("a private test that %s is found, though it was sound before", async (_, edit, file, words) => {
  const dir = termCourse();
  expect(await problemsIn(dir)).toEqual([]);
  writeFileSync(`${dir}/${FILE}`, privateSuite().replace(...edit));
  expect(await problemsIn(dir)).toMatchObject([{ file, message: expect.stringContaining(words) }]);
});

test.each(["private.ts", "private.cases.json"])(
  "published tests cannot import %s",
  async (name) => {
    const dir = termCourse({
      "graders/size/private.cases.json": "[1]",
      "graders/double/tests.ts": `import "../size/${name}";`,
    });
    expect((await loadCourse(dir)).problems).toContainEqual(
      expect.objectContaining({ message: expect.stringContaining(`imported from ${name}`) }),
    );
  },
);

test.each(["private-tests.ts", "private.test.ts", "Tests_Private.js", "private.ts.txt"])(
  "private tests that are called %s are a problem",
  async (name) => {
    const dir = termCourse({ [`graders/double/${name}`]: "" });
    expect((await loadCourse(dir)).problems).toMatchObject([
      { file: `graders/double/${name}`, message: expect.stringContaining("only from private.ts") },
    ]);
  },
);
