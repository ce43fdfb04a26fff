import { Worker } from "node:worker_threads";
import { enginePath } from "../base/engine-path";
import { readLibrary } from "../sandbox/node-libraries";
import { createRunner, type Runner } from "./runner";

/** A runner on a thread of its own. Close it, or the process will not exit. */
export function nodeRunner(): Runner {
  return createRunner((listen) => {
    // Left alone, V8 grows this space to 48 MB in each worker, for no gain in speed.
    const resourceLimits = { maxYoungGenerationSizeMb: 6 };
    const worker = new Worker(enginePath("dist/node/worker.js"), { resourceLimits });
    worker.on("message", listen).on("error", (error) => listen({ fault: String(error) }));
    return {
      send: (job) => worker.postMessage(job),
      loadLibrary: readLibrary,
      terminate: () => void worker.terminate(),
    };
  });
}
