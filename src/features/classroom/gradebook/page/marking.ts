/** This tab's gradebook: the files given so far, its seed and its workers. */
import { untilAborted } from "../../../../base/abort";
import { wholeEngineRunner } from "../../../../grading/browser-runner";
import { createPool } from "../../../../grading/pool";
import type { Runner } from "../../../../grading/runner";
import { freshSeed } from "../../../../grading/verdict";
import { gradebookText } from "../../../../i18n";
import { explainFetch, fetchData } from "../../../../ui/data-file";
import { siteConfig } from "../../../../ui/site";
import { era } from "../../../../ui/tab-memory";
import type { AnswerKey } from "../marking/answer-key";
import type { Shapes } from "../copies/copies";
import { makeGradebook, MAX_WORKERS, type MarkingProgress } from "../gradebook";
import { jotChange, withJotted } from "../saved/latest-reviews";
import { gradebookFileText } from "../saved/own-files";
import {
  classOf,
  emptyClass,
  foundIn,
  hasClass,
  markUnsaved,
  partsOf,
  type Batch,
  type View,
} from "../saved/saved-class";
import { tabStore } from "../saved/tab-store";
import { takeFiles, takeOffer, type Intake, type Offer, type Taken } from "./intake";
import type { Marking, MarkingState } from "./marking-state";

const ignore = (): void => {};

/** Drawing more often would take a core from the workers. */
const PROGRESS_EVERY_MS = 200;
/** A browser triples a busy worker's heap over a few thousand, and a page cannot set its size. */
const WORKER_JOBS = 1500;

/** Takes up the class that this tab was marking, if any. */
export function openMarking(keyPath: string, show: (change: MarkingState) => void): Marking {
  const course = siteConfig().id;
  // "Clear this device" starts a new era.
  const store = tabStore(`karigor-gradebook:${course}`, era());
  const held = emptyClass(freshSeed());
  /** What cancelling goes back to. */
  let settled: Batch[] = [];
  let shownOf: Batch[] = settled;
  let shownWith = held.privateTests;
  let key: AnswerKey | undefined;
  let pool: Runner | undefined;
  let run = new AbortController();
  let offered: Offer[] = [];
  const shapes: Shapes = new Map();
  let inHand = 0;
  let closed = false;
  const runner = (): Runner =>
    (pool ??= createPool(
      Math.min(navigator.hardwareConcurrency, MAX_WORKERS),
      wholeEngineRunner,
      WORKER_JOBS,
    ));
  const tell = (change: MarkingState): void => void (closed || show(change));

  // Two queues, so that a file given during a long grading is read, and safe, at once.
  let reading = store.load().then((parts) => {
    Object.assign(held, withJotted(classOf(parts, course) ?? held, store));
    settled = held.batches;
    tellHeld();
    if (hasClass(held) && !closed) inTurn(async () => {});
  });
  let grading: Promise<void> = Promise.resolve();

  let told = { at: 0, stage: "reading" };
  function tellProgress(progress: MarkingProgress): void {
    const at = performance.now();
    if (progress.stage === told.stage && at - told.at < PROGRESS_EVERY_MS) return;
    told = { at, stage: progress.stage };
    tell({ progress });
  }

  function tellHeld(): void {
    const { decisions, view, privateTests } = held;
    tell({ decisions, view, offered, privateTests: privateTests.size });
  }

  async function keep(): Promise<void> {
    if (closed) return;
    tellHeld();
    if (!hasClass(held) && held.privateTests.size === 0) await store.erase();
    else tell({ notKept: !(await store.save(partsOf(held))) });
  }

  async function take(
    how: (intake: Intake) => Promise<Taken>,
    signal: AbortSignal,
  ): Promise<string | undefined> {
    function progress(done: number): void {
      signal.throwIfAborted();
      if (inHand === 1) tellProgress({ stage: "reading", done });
    }
    const { notice, offers = [] } = await how({ held, course, progress });
    offered = [...offered, ...offers];
    return notice;
  }

  async function mark(signal: AbortSignal): Promise<void> {
    signal.throwIfAborted();
    if (!hasClass(held)) return tell({ book: undefined });
    key ??= await fetchKey(keyPath, signal);
    const { batches, privateTests } = held;
    const found = foundIn(held);
    const regrading = { ...held, runner: runner(), ongraded: runner().close, shapes, signal };
    const book = await untilAborted(
      makeGradebook(found, key, regrading, (progress) => signal.aborted || tellProgress(progress)),
      signal,
    );
    settled = shownOf = batches;
    shownWith = privateTests;
    tell({ book });
    void keep();
  }

  /** Changes what is held, and then marks it. `change` may have something to tell the instructor. */
  function inTurn(change: (signal: AbortSignal) => Promise<string | void>): void {
    const { signal } = run;
    if (inHand++ > 0) tell({ queued: true });
    else tell({ notice: undefined, progress: { stage: "reading", done: 0 } });
    const isRead = reading.then(async () => {
      const notice = (await change(signal)) ?? undefined;
      await keep();
      return notice;
    });
    reading = isRead.then(ignore, ignore);
    grading = grading
      .then(() => untilAborted(isRead, signal))
      .then((notice) => mark(signal).then(() => tell({ notice })))
      .catch((error: unknown) => {
        if (!signal.aborted) console.error(error);
        const { cancelled, failed } = gradebookText;
        tell({ notice: signal.aborted ? cancelled : explainFetch(error, failed) });
      })
      .finally(() => {
        if (--inHand > 0) return tell({ queued: inHand > 1 });
        // Their memory goes back. Opening a cell starts one again.
        pool?.close();
        const isShown = held.batches.length <= shownOf.length && held.privateTests === shownWith;
        tell({ progress: undefined, unmarked: held.batches.length > 0 && !isShown });
      });
  }

  function changeView(change: View): void {
    held.view = { ...held.view, ...change };
    void keep();
  }

  function close(): void {
    closed = true;
    run.abort();
    pool?.close();
  }

  return {
    add(sources) {
      // The workers start while the files are read. If they fail, grading says so.
      if (sources.length > 0) runner().warm().catch(ignore);
      inTurn((signal) => take((intake) => takeFiles(sources, intake), signal));
    },
    reidentify: (change) =>
      inTurn(async () => {
        held.decisions = change(held.decisions);
        markUnsaved(held);
      }),
    answer(offer, isOwn) {
      offered = offered.filter((each) => each !== offer);
      tellHeld();
      inTurn(async (signal) => {
        const notice = await take((intake) => takeOffer(offer, isOwn, intake), signal);
        // Stopping must not part a saved gradebook's comments from their students.
        if (isOwn && offer.kind === "own") settled = held.batches;
        return notice;
      });
    },
    dismissLosses: () => changeView({ losses: undefined }),
    dropPrivateTests: () => inTurn(async () => void (held.privateTests = new Map())),
    decide(change) {
      const before = held.decisions;
      held.decisions = change(before);
      jotChange(store, before, held.decisions);
      changeView({ unsaved: true });
    },
    showAssignment: (assignment) => changeView({ assignment }),
    toFile() {
      const file = new File([gradebookFileText(course, held)], `${course}.gradebook.json`);
      changeView({ unsaved: false });
      return file;
    },
    cancel() {
      run.abort();
      run = new AbortController();
      held.batches = settled;
      reading = reading.then(keep);
    },
    verdictOn: ({ tests }, source, signal) =>
      runner().grade({ source, grader: tests, seed: held.seed }, signal),
    close,
    erase() {
      close();
      return store.erase();
    },
  };
}

async function fetchKey(path: string, signal: AbortSignal): Promise<AnswerKey> {
  // Marks must come from the tests as published now, so the host is asked even for a cached key.
  return JSON.parse(await fetchData(path, { signal, cache: "no-cache" })) as AnswerKey;
}
