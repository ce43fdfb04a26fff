import fc from "fast-check";
import { readdirSync, readFileSync, rmSync, symlinkSync, utimesSync, writeFileSync } from "node:fs";

import { join } from "node:path";
import { expect, test } from "vitest";
import { folderWith } from "../../../tests/site";
import { courseWith, lesson } from "../../../tests/small-course";
import { loadCourse } from "../course";
import { folderStore } from "./folder-store";
import { memoryOver } from "./memory";

const memoryIn = (folder, room?) => memoryOver(folderStore(folder, room), "engine");
const entriesIn = (folder) =>
  readdirSync(folder)
    .filter((name) => name !== ".gitignore")
    .map((name) => join(folder, name));

test("a result outlasts its process, unless it is not to be kept, and git ignores it", async () => {
  const folder = join(folderWith(), "memory");
  await memoryIn(folder).recall(["a"], async () => "first");
  memoryIn(folder).recall(
    ["b"],
    () => "first",
    () => false,
  );
  expect([["a"], ["b"]].map((inputs) => memoryIn(folder).recall(inputs, () => "second"))).toEqual([
    "first",
    "second",
  ]);
  expect(readFileSync(join(folder, ".gitignore"), "utf8")).toBe("*\n");
});

test("an entry that is cut short, changed or misplaced is computed again", () => {
  const folder = folderWith();
  memoryIn(folder).recall(["other"], () => "wrong");
  const [other] = entriesIn(folder);
  memoryIn(folder).recall(["a"], () => "stored");
  const file = entriesIn(folder).find((each) => each !== other);
  const whole = readFileSync(file);
  const place = fc.nat(whole.length - 1);
  const damaged = fc.oneof(
    place.map((at) => whole.subarray(0, at)),
    place.map((at) => whole.map((byte, index) => (index === at ? byte ^ 1 : byte))),
    fc.constant(readFileSync(other)),
  );
  fc.assert(
    fc.property(damaged, (bytes) => {
      writeFileSync(file, bytes);
      expect(memoryIn(folder).recall(["a"], () => "fresh")).toBe("fresh");
      expect(memoryIn(folder).recall(["a"], () => "again")).toBe("fresh");
    }),
    { seed: 1, numRuns: 60 },
  );
});

test("a folder that cannot be written only forgets", () => {
  const memory = memoryIn(join(folderWith({ file: "" }), "file"));
  expect([1, 2].map((value) => memory.recall(["a"], () => value))).toEqual([1, 2]);
});

test.skipIf(process.platform === "win32")("a link in an entry's place is not followed", () => {
  const [folder, elsewhere] = [folderWith(), join(folderWith({ notes: "mine" }), "notes")];
  memoryIn(folder).recall(["a"], () => 1);
  const [file] = entriesIn(folder);
  rmSync(file);
  symlinkSync(elsewhere, file);
  expect(memoryIn(folder).recall(["a"], () => 2)).toBe(2);
  expect(readFileSync(elsewhere, "utf8")).toBe("mine");
});

test("the folder keeps to its size, and keeps what is in use", () => {
  const folder = folderWith({ "notes.txt": "" });
  for (let run = 1; run <= 40; run++) {
    const memory = memoryIn(folder, 100_000);
    expect(memory.recall(["used"], () => run)).toBe(1);
    memory.recall(["once", run], () => "x".repeat(6000));
    for (const file of entriesIn(folder)) utimesSync(file, 1, 1);
  }
  expect(entriesIn(folder).length).toBeLessThanOrEqual(12);
  expect(readdirSync(folder)).toContain("notes.txt");
});

test("a lesson that a build has compiled is not compiled again to mark a class, but a build needs its colours", async () => {
  const dir = courseWith({ "lessons/02-two.md": lesson("```js\nlet a;\n```") });
  const memory = memoryOver(new Map(), "");
  const isColoured = async (highlight) =>
    JSON.stringify((await loadCourse(dir, { memory, highlight })).lessons).includes("COLOURED");
  expect(await isColoured()).toBe(false);
  expect(await isColoured(async () => "COLOURED")).toBe(true);
  expect(await isColoured()).toBe(true);
});
