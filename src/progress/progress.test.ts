import fc from "fast-check";
import { expect, test } from "vitest";
import { recordAnswer, recordAttempt, recordPass, recordSolutionOpened } from "./actions";
import { putText } from "./drafts";
import { createRecords } from "./records";
import { webStore } from "./store";
import { courseXp } from "./xp";

function fakeStorage(entries = {}) {
  const items = new Map(Object.entries(entries));
  const storage = {
    items,
    full: false,
    get length() {
      return items.size;
    },
    key: (index) => [...items.keys()][index],
    getItem: (key) => items.get(key) ?? null,
    setItem(key, value) {
      if (storage.full) throw new Error("QuotaExceededError");
      items.set(key, value);
    },
  };
  return storage;
}

const open = (storage = fakeStorage(), course = "c") =>
  createRecords(webStore(() => storage, course));
const saveDraft = (records, id, code) => putText(records, { kind: "draft", id }, { code, at: 1 });
const tried = (right) => ({ picked: [], offered: [], right });
const LESSONS = ["one", "two"].map((id) => ({
  id,
  exercises: [{ id: `${id}-task`, xp: 50 }],
  questions: [
    { id: `${id}-quiz`, kind: "quiz" },
    { id: `${id}-guess`, kind: "predict" },
  ],
}));

test.each(["{", "null", '{"v":1,"code":5}', '{"v":2,"code":"new","at":1}'])(
  "%s is never overwritten, and costs nothing else",
  (stored) => {
    const storage = fakeStorage({ "karigor:c:draft:a": stored });
    const records = open(storage);
    recordPass(records, "a", "passed", "r");
    expect([records.read("draft", "a"), records.unreadable]).toEqual([undefined, true]);
    saveDraft(records, "a", "mine");
    expect(storage.items.get("karigor:c:draft:a")).toBe(stored);
    const reopened = open(storage);
    expect([
      reopened.read("draft", "a").code,
      reopened.read("pass", "a").code,
      reopened.ids("draft"),
    ]).toEqual(["mine", "passed", ["a"]]);
  },
);

test("work goes on when storage is full, and is saved once there is room", () => {
  const storage = fakeStorage();
  const records = open(storage);
  storage.full = true;
  saveDraft(records, "a", "first");
  expect([records.unsaved, records.read("draft", "a").code]).toEqual([true, "first"]);
  storage.full = false;
  saveDraft(records, "b", "second");
  expect([records.unsaved, open(storage).read("draft", "a").code]).toEqual([false, "first"]);
});

test("work goes on when storage is blocked", () => {
  const records = createRecords(
    webStore(() => {
      throw new Error("SecurityError");
    }, "c"),
  );
  recordPass(records, "one-task", "code", "r");
  expect([records.unsaved, records.ids("pass"), courseXp(records, LESSONS)]).toEqual([
    true,
    ["one-task"],
    50,
  ]);
});

test("courses on one host keep apart", () => {
  const storage = fakeStorage();
  recordPass(open(storage, "c"), "a", "code", "r");
  expect(open(storage, "c-2").ids("pass")).toEqual([]);
});

test("XP is earned once and never falls, whatever the student does", () => {
  const actions = [
    (records) => recordPass(records, "one-task", "code", "r"),
    (records) => recordSolutionOpened(records, "one-task"),
    (records) => recordAnswer(records, "one-quiz", tried(true)),
    (records) => recordAnswer(records, "one-quiz", tried(false)),
    (records) => recordAnswer(records, "one-guess", tried(true)),
    (records) => records.write("done", "one", { at: 1 }),
  ];
  fc.assert(
    fc.property(fc.array(fc.nat(actions.length - 1)), (order) => {
      const records = open();
      const totals = order.map((index) => (actions[index](records), courseXp(records, LESSONS)));
      expect(totals).toEqual(totals.toSorted((a, b) => a - b));
      const before = (a, b) => order.includes(a) && !order.slice(0, order.indexOf(a)).includes(b);
      const task = order.includes(0) ? (before(0, 1) ? 50 : 25) : 0;
      expect(courseXp(records, LESSONS)).toBe(
        task + (before(2, 3) ? 5 : 0) + (order.includes(5) ? 10 : 0),
      );
    }),
    { seed: 1 },
  );
});

test("the Submit that is kept is the latest with the most rules, by today's tests", () => {
  const records = open();
  const after = (code, held, revision = "r1") => {
    recordAttempt(records, "a", code, revision, held);
    return records.read("best", "a")?.code;
  };
  expect([after("none", 0), after("three", 3), after("two", 2), after("again", 3)]).toEqual([
    undefined,
    "three",
    "three",
    "again",
  ]);
  expect(after("stricter", 1, "r2")).toBe("stricter");
});
