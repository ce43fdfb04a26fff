/** Grades a class's code again, and keeps only what a table needs. A trace is made when asked for. */
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import { untilAborted } from "../../../../base/abort";
import { digest } from "../../../../base/digest";
import type { Runner } from "../../../../grading/runner";
import { LANGUAGE_TAG } from "../../../../i18n";
import type { Version } from "../../../../progress/drafts";
import type { Entrant } from "../students/entrants";
import type { KeyExercise } from "./answer-key";
import { gradeEveryTest } from "./every-test";
import { privateResultOf, resultOf, undecided, type Result } from "./result";

export interface CodeAttempt {
  from: "pass" | "draft" | "best";
  code: string;
  /** Of the tests that any of the student's files says this code passed. */
  revisions: string[];
  /** By the student's clock: when it was last written or passed, and when a file first held it. */
  at: number;
  since: number;
  /** Of the tests that students have, by which alone a claim is judged. */
  result?: Result;
  privateResult?: Result;
}

export interface Sheet {
  exercise: KeyExercise;
  /** Passing code, drafts, then the best Submits, each newest first. All but the first are graded only until one passes every test. */
  attempts: CodeAttempt[];
}

/** Results for one seed: by an exercise with its tests, and then by the hash of some code. */
export type Results = Map<string, Map<string, Result>>;

/** By exercise: private.ts, ready for a sandbox. */
export type PrivateTests = Map<string, string>;

export interface Regrading {
  runner: Runner;
  seed: number;
  results?: Results;
  privateTests?: PrivateTests;
  signal?: AbortSignal;
}

/** Enough jobs in hand to keep every worker of a pool busy. */
const LANES = 32;

export function sheetOf({ works, savedTimes }: Entrant, exercise: KeyExercise): Sheet {
  const newestFirst = <T extends { at: number }>(records: (T | undefined)[]): T[] =>
    records.filter((record) => record !== undefined).sort((a, b) => b.at - a.at);
  const sinceOf = (code: string): number =>
    savedTimes[
      works.findIndex(({ pass, draft, best }) =>
        [pass, draft, best].some((kind) => kind.get(exercise.id)?.code === code),
      )
    ]!;
  const attempts = new Map<string, CodeAttempt>();
  for (const { code, revision, at } of newestFirst(
    works.map(({ pass }) => pass.get(exercise.id)),
  )) {
    const revisions = [...(attempts.get(code)?.revisions ?? []), revision];
    attempts.set(code, { from: "pass", code, revisions, at, since: sinceOf(code) });
  }
  for (const from of ["draft", "best"] as const) {
    for (const { code, at } of newestFirst<Version>(
      works.map((work) => work[from].get(exercise.id)),
    )) {
      if (!attempts.has(code) && ![exercise.starter.trim(), ""].includes(code.trim()))
        attempts.set(code, { from, code, revisions: [], at, since: sinceOf(code) });
    }
  }
  return { exercise, attempts: [...attempts.values()] };
}

/** Partial credit is measured from the starter's results. */
export function starterSheet(exercise: KeyExercise): Sheet {
  const attempt = { code: exercise.starter, revisions: [], at: 0, since: 0 };
  return { exercise, attempts: [{ from: "draft", ...attempt }] };
}

/** A script of tests, and the name under which its results are kept. */
interface Suite {
  name: string;
  grader: string;
  isPrivate?: true;
}

/** Fills in each attempt's results. Identical code is graded once. */
export async function regrade(
  sheets: Sheet[],
  { runner, seed, signal, results = new Map(), privateTests = new Map() }: Regrading,
  progress: (done: number) => void = () => {},
): Promise<void> {
  let done = 0;
  let warm: Promise<void> | undefined;
  const privateSuites = new Map<string, Suite>(
    [...privateTests].map(([id, grader]) => [
      id,
      { name: `${id} private ${digest(grader)}`, grader, isPrivate: true },
    ]),
  );

  /** Every pass of a suite is alike, so one result stands for them all. */
  const passes = new Map<string, Result>();

  async function gradeOnce({ name, grader, isPrivate }: Suite, source: string): Promise<Result> {
    // A sandbox that never starts is no fault of this answer's, so it fails the whole marking.
    await (warm ??= untilAborted(runner.warm(), signal));
    const job = { source, grader, seed, brief: true, withoutNode: true };
    try {
      const result = isPrivate
        ? privateResultOf(await gradeEveryTest(runner, job, signal))
        : resultOf(await runner.grade(job, signal));
      if (result.status !== "pass") return result;
      if (!passes.has(name)) passes.set(name, result);
      return passes.get(name)!;
    } catch (error) {
      signal?.throwIfAborted();
      return undecided((error as Error).message);
    }
  }

  async function round(queue: Sheet[], lanes: number, last: boolean): Promise<void> {
    const started = new Map<string, Map<string, Promise<Result>>>();
    async function resultFor(suite: Suite, code: string): Promise<Result> {
      const [known, pending] = [within(results, suite.name), within(started, suite.name)];
      const hash = hashOf(code);
      if (!known.has(hash) && !pending.has(hash)) pending.set(hash, gradeOnce(suite, code));
      const result = known.get(hash) ?? (await pending.get(hash)!);
      if (result.status !== "undecided") known.set(hash, result);
      return result;
    }
    async function judge(
      { id, tests, textRevision }: KeyExercise,
      attempt: CodeAttempt,
    ): Promise<void> {
      const name = `${id} ${textRevision} ${LANGUAGE_TAG}`;
      const result = await resultFor({ name, grader: tests }, attempt.code);
      const more = result.rules.length > 0 ? privateSuites.get(id) : undefined;
      Object.assign(attempt, {
        result,
        privateResult: more && (await resultFor(more, attempt.code)),
      });
    }
    const next = queue.values();
    async function lane(): Promise<void> {
      for (const sheet of next) {
        for (const attempt of sheet.attempts) {
          // A draft from an earlier file may show that the work was done in time.
          const outdone = (other: CodeAttempt): boolean =>
            statusOf(other) === "pass" && other.since <= attempt.since;
          if (attempt.from === "pass" || !sheet.attempts.some(outdone))
            await judge(sheet.exercise, attempt);
        }
        if (last || !isUndecided(sheet)) progress(++done);
      }
    }
    await Promise.all(Array.from({ length: lanes }, lane));
  }

  await round(sheets, LANES, false);
  // Alone this time, so that our own workers are not what makes the machine slow.
  await round(sheets.filter(isUndecided), 1, true);
}

/** By all the tests, public and private. Undefined for a draft that needed no grading. */
export function statusOf({ result, privateResult }: CodeAttempt): Result["status"] | undefined {
  if (privateResult?.status === "undecided") return "undecided";
  return result?.status === "pass" && privateResult ? privateResult.status : result?.status;
}

export function isUndecided({ attempts }: Sheet): boolean {
  return attempts.some((attempt) => statusOf(attempt) === "undecided");
}

/** Not `digest`: a student who could make two texts collide would get a right answer's result for a wrong one. */
function hashOf(code: string): string {
  return bytesToHex(sha256(utf8ToBytes(JSON.stringify(code))));
}

function within<T>(maps: Map<string, Map<string, T>>, id: string): Map<string, T> {
  if (!maps.has(id)) maps.set(id, new Map());
  return maps.get(id)!;
}
