import { afterEach, expect, test, vi } from "vitest";
import { limitText } from "../i18n";
import { nodeWasm } from "../sandbox/quickjs/node-wasm";
import { compileGrader } from "./compile";
import { createPool } from "./pool";
import { createRunner } from "./runner";
import { work } from "./work";

/** Workers that echo a job's source, and hang on "hang". */
function fakeWorkers() {
  const workers = [];
  const spawn = (listen) => {
    const worker = { ended: false, jobs: 0 };
    workers.push(worker);
    queueMicrotask(() => listen("ready"));
    return {
      send({ source }) {
        worker.jobs++;
        if (source !== "hang")
          queueMicrotask(() =>
            listen(source === "fault" ? { fault: "broke" } : { verdict: source }),
          );
      },
      terminate: () => (worker.ended = true),
    };
  };
  return { workers, spawn };
}

afterEach(() => vi.useRealTimers());

test("a worker that never answers is ended, and the next job gets a new one", async () => {
  vi.useFakeTimers();
  const { workers, spawn } = fakeWorkers();
  const runner = createRunner(spawn);
  const [hung, next] = [runner.grade({ source: "hang" }), runner.grade({ source: "next" })];
  await vi.runAllTimersAsync();
  expect([(await hung).failure.message, await next]).toEqual([limitText.time, "next"]);
  expect(workers.map(({ ended }) => ended)).toEqual([true, false]);
});

test("stopping a job, or a fault, costs no other job", async () => {
  const { workers, spawn } = fakeWorkers();
  const runner = createRunner(spawn);
  const controller = new AbortController();
  const jobs = [
    runner.grade({ source: "hang" }, controller.signal),
    runner.grade({ source: "fault" }),
    runner.grade({ source: "ok" }),
  ];
  await vi.waitFor(() => expect(workers[0].jobs).toBe(1));
  controller.abort("stopped");
  const results = await Promise.allSettled(jobs);
  expect(results.map((each) => each.value ?? String(each.reason))).toEqual([
    "stopped",
    "Error: broke",
    "ok",
  ]);
});

test("a pool shares jobs among its workers, and starts none that it does not need", async () => {
  const { workers, spawn } = fakeWorkers();
  const pool = createPool(3, () => createRunner(spawn));
  await pool.grade({ source: "a" });
  expect(workers).toHaveLength(1);
  const sources = [..."bcdefgh"];
  expect(await Promise.all(sources.map((source) => pool.grade({ source })))).toEqual(sources);
  expect(workers).toHaveLength(3);
});

test("a grader goes once to a worker, and each job is still graded by its own", async () => {
  const orders = [];
  const runner = createRunner((listen) => {
    const take = work(nodeWasm(), listen);
    return { send: (order) => (orders.push(order), take(order)), terminate() {} };
  });
  const [a, b] = ["a", "b"].map((name) =>
    compileGrader(`import { grader } from "grader"; grader()("${name}", () => {});`),
  );
  const names = [];
  for (const grader of [a, a, undefined, undefined, a, b, "close", b]) {
    if (grader === "close") runner.close();
    else names.push((await runner.grade({ source: "1", grader, seed: 1 })).tests[0]?.name);
  }
  expect(names).toEqual(["a", "a", undefined, undefined, "a", "b", "b"]);
  expect(orders.flatMap(({ grader }) => grader ?? [])).toEqual([a, a, b, b]);
});

test("a pool's worker gives way to a new one after its lifetime, and no job is lost", async () => {
  const { workers, spawn } = fakeWorkers();
  const pool = createPool(1, () => createRunner(spawn), 2);
  const sources = [..."abcde"];
  expect(await Promise.all(sources.map((source) => pool.grade({ source })))).toEqual(sources);
  expect(workers.map(({ jobs, ended }) => `${jobs} ${ended}`)).toEqual([
    "2 true",
    "2 true",
    "1 false",
  ]);
});
