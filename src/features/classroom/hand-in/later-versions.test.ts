import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { fakeStorage } from "../../../../tests/classroom";
import { createRecords } from "../../../progress/records";
import { webStore } from "../../../progress/store";
import { openText } from "./open";
import { workIn } from "./work";

const fixture = (name) => readFileSync(`tests/fixtures/${name}`, "utf8");

describe.each([
  [3, 10],
  [4, 11],
])("version %i", (version, kinds) => {
  const saved = JSON.parse(fixture(`hand-in-v${version}.txt`));

  function expectWhole(work) {
    expect(Object.keys(saved.records)).toHaveLength(kinds);
    for (const [kind, byId] of Object.entries(saved.records)) {
      expect(work[kind].size, kind).toBeGreaterThan(0);
      expect(Object.fromEntries(work[kind])).toEqual(byId);
    }
    expect(work.answer.get("how-many-calls").last).toMatchObject({ form: "number", picked: ["৩"] });
  }

  test.each([".txt", "-packed.txt"])("hand-in%s opens whole", async (ending) => {
    const [{ work, ...head }] = (await openText(fixture(`hand-in-v${version}${ending}`), "karigor"))
      .found;
    const { course, savedAt, student, unreadable } = saved;
    expect(head).toEqual({ course, savedAt, student, unreadable });
    expectWhole(work);
  });

  test("storage opens whole", () => {
    const storage = fakeStorage(JSON.parse(fixture(`storage-v${version}.json`)));
    expectWhole(workIn(createRecords(webStore(() => storage, "karigor"))));
  });
});
