/** Grades off the caller's thread, one job at a time, in a worker that can always be ended. */
import { untilAborted } from "../base/abort";
import { oneByOne } from "../base/queue";
import type { LibraryName } from "../guest/libraries/names";
import type { Asking } from "../guest/report";
import { noVerdictText } from "../i18n";
import type { Host, LoadLibrary } from "../sandbox/sandbox";
import { errorVerdict, type Job, type Verdict } from "./verdict";
import type { WorkerOrder } from "./work";

/**
 * For a worker that has died without a word. The parser and the sandbox end every runaway by a count.
 * These seconds are counted one by one, so a machine's sleep is one.
 */
export const PATIENCE_SECONDS = 60;

/** The worker waits for this library's script, or for the rest of its engine. */
export type Wanting = { library: LibraryName } | { rarePart: true };

/** A worker says "ready" once, then answers each job, perhaps after asking its host. `fault` is ours or the grader's, never the answer's. */
export type WorkerMessage = "ready" | Asking | Wanting | { verdict: Verdict } | { fault: string };

export interface Thread {
  send(order: WorkerOrder): void;
  loadLibrary: LoadLibrary;
  /** For a worker that starts with only the engine's common part. */
  loadRarePart?(): Promise<ArrayBuffer>;
  terminate(): void;
}

export type Spawn = (listen: (message: WorkerMessage) => void) => Thread;

export interface Runner {
  /** Starts the worker, if need be, and resolves when it can grade. */
  warm(): Promise<void>;
  /** Rejects with the signal's reason when stopped, and with an Error when the sandbox fails. */
  grade(job: Job, signal?: AbortSignal): Promise<Verdict>;
  close(): void;
}

/** `host` answers what a grader asks. If it rejects, so does the job. */
export function createRunner(spawn: Spawn, host: Host = async () => undefined): Runner {
  let worker: { thread: Thread; ready: Promise<void>; grader?: string } | undefined;
  let listen: (message: Exclude<WorkerMessage, "ready">) => void = () => {};
  const inTurn = oneByOne();

  function start(): NonNullable<typeof worker> {
    if (worker) return worker;
    let thread!: Thread;
    const ready = new Promise<void>((resolve, reject) => {
      thread = spawn((message) => {
        if (worker?.thread !== thread) return;
        if (message === "ready") return resolve();
        if ("fault" in message) {
          close();
          reject(new Error(message.fault));
        }
        listen(message);
      });
    });
    return (worker = { thread, ready });
  }

  function close(): void {
    worker?.thread.terminate();
    worker = undefined;
  }

  async function gradeNow(job: Job, signal?: AbortSignal): Promise<Verdict> {
    signal?.throwIfAborted();
    const started = start();
    const { thread, ready } = started;
    await untilAborted(ready, signal);
    let timer: ReturnType<typeof setInterval> | undefined;
    let answered = false;
    const verdict = new Promise<Verdict>((resolve, reject) => {
      // The last resort runs only while the worker has the turn: a host or a download may take minutes.
      function send(order: WorkerOrder): void {
        if (worker?.thread !== thread) return;
        let waited = 0;
        timer = setInterval(() => {
          if (++waited >= PATIENCE_SECONDS)
            resolve(errorVerdict("quickjs", { code: "time", message: noVerdictText.time }));
        }, 1000);
        thread.send(order);
      }
      listen = (message) => {
        clearInterval(timer);
        const respond = (answer: unknown): void => send({ answer });
        if ("question" in message) return void host(message).then(respond, reject);
        if ("library" in message)
          return void thread.loadLibrary(message.library).then(respond, reject);
        if ("rarePart" in message) return void thread.loadRarePart?.().then(respond, reject);
        answered = true;
        if ("verdict" in message) resolve(message.verdict);
        else reject(new Error(message.fault));
      };
      const { grader, ...rest } = job;
      send(grader === started.grader ? { ...rest, sameGrader: true } : job);
      started.grader = grader;
    });
    try {
      return await untilAborted(verdict, signal);
    } finally {
      clearInterval(timer);
      if (!answered) close();
    }
  }

  return {
    warm: () => start().ready,
    grade: (job, signal) =>
      untilAborted(
        inTurn(() => gradeNow(job, signal)),
        signal,
      ),
    close,
  };
}
