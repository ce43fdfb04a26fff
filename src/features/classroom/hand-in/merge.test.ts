import fc from "fast-check";
import { afterEach, expect, test, vi } from "vitest";
import { answered, device, handIn } from "../../../../tests/classroom";
import { recordPass, recordSolutionOpened } from "../../../progress/actions";
import { exerciseXp } from "../../../progress/xp";
import { mergeWork } from "./merge";
import { emptyWork, readerOf, workIn } from "./work";

const RUNS = { seed: 1, numRuns: 1000 };
const work = (records) => handIn("", "", records).work;
const xpOf = (merged) => exerciseXp(readerOf(merged), { id: "a", xp: 50 });
/** Unlike a Map, this is equal only in the same order. */
const listed = (merged) => JSON.stringify(Object.values(merged).map((byId) => [...byId]));

// Few values, so that ties are common. Records need not agree with each other, as in an edited file.
const at = fc.integer({ min: 1, max: 4 });
const code = fc.constantFrom(..."xyz");
const version = fc.record({ code, at });
const aTry = fc.record({
  picked: fc.subarray(["p", "q"]),
  offered: fc.subarray(["p"]),
  right: fc.boolean(),
});
const byId = (value, ids = ["a", "b"]) => fc.dictionary(fc.constantFrom(...ids), value);
const anyWork = fc
  .record({
    draft: byId(version),
    scratch: byId(version),
    kept: byId(fc.record({ versions: fc.array(version, { maxLength: 3 }) }), ["a", "example:a"]),
    pass: byId(fc.record({ code, revision: code, at, firstAt: fc.option(at, { nil: undefined }) })),
    best: byId(fc.record({ code, revision: code, held: at, at })),
    hints: byId(fc.record({ shown: at })),
    solution: byId(fc.record({ beforePass: fc.boolean(), at })),
    answer: byId(fc.record({ first: aTry, last: aTry, at })),
    done: byId(fc.record({ at })),
    card: byId(fc.record({ stability: at, difficulty: at, reviews: at, last: at, due: at })),
    practice: byId(fc.constant({})),
  })
  .map(work);

afterEach(() => vi.useRealTimers());

test("merging is commutative and associative", () => {
  fc.assert(
    fc.property(anyWork, anyWork, anyWork, (a, b, c) => {
      expect(listed(mergeWork(a, b))).toBe(listed(mergeWork(b, a)));
      expect(listed(mergeWork(mergeWork(a, b), c))).toBe(listed(mergeWork(a, mergeWork(b, c))));
    }),
    RUNS,
  );
});

test("merging is idempotent, and alone changes no mark", () => {
  fc.assert(
    fc.property(anyWork, anyWork, (a, b) => {
      const merged = mergeWork(a, b);
      for (const again of [a, b, merged, emptyWork()])
        expect(listed(mergeWork(merged, again))).toBe(listed(merged));
      const alone = mergeWork(a, a);
      for (const kind of ["draft", "scratch", "hints", "solution", "answer", "done"])
        expect(alone[kind]).toEqual(a[kind]);
    }),
    RUNS,
  );
});

/** Each step is a device and what is done on it, a second after the step before. */
function xpAfter(steps) {
  const devices = [device(), device(), device()];
  steps.forEach(([which, action], second) => {
    vi.setSystemTime(second * 1000);
    if (action === "pass") recordPass(devices[which], "a", `code ${second}`, "r");
    else recordSolutionOpened(devices[which], "a");
  });
  return xpOf(devices.map(workIn).reduce(mergeWork));
}

test("work spread over devices earns what it would have earned on one", () => {
  // prettier-ignore
  const passedAgain = [[0, "pass"], [1, "open"], [0, "pass"]];
  expect(xpAfter(passedAgain)).toBe(50);
  fc.assert(
    fc.property(fc.array(fc.tuple(fc.nat(2), fc.constantFrom("pass", "open"))), (steps) => {
      expect(xpAfter(steps)).toBe(xpAfter(steps.map(([, action]) => [0, action])));
    }),
    { ...RUNS, numRuns: 300 },
  );
});

test("in format 1, a solution opened after a pass shows that the first pass was earlier", () => {
  const laptop = work({
    pass: { a: { code: "x", revision: "r", at: 90 } },
    solution: { a: { beforePass: false, at: 20 } },
  });
  const phone = (when) => work({ solution: { a: { beforePass: true, at: when } } });
  expect([50, 10].map((when) => xpOf(mergeWork(laptop, phone(when))))).toEqual([50, 25]);
});

test("the earlier first try stands, and a later right answer is kept as the latest", () => {
  const [wrong, right] = [answered("wrong", false, 1), answered("right", true, 2)];
  const merged = mergeWork(work({ answer: { q: right } }), work({ answer: { q: wrong } }));
  expect(merged.answer.get("q")).toEqual({ ...wrong, last: right.last });
});

test("an import keeps the longer history of a card, and the days of both", () => {
  const state = (reviews, last) => ({ stability: 1, difficulty: 5, reviews, last, due: last + 1 });
  const [phone, lab] = [
    { card: { q0: state(3, 9) }, practice: { a: {} } },
    { card: { q0: state(1, 999), q1: state(1, 9) }, practice: { b: {} } },
  ].map(work);
  const { card, practice } = mergeWork(phone, lab);
  expect([...card.values(), ...practice.keys()]).toEqual([state(3, 9), state(1, 9), "a", "b"]);
});
