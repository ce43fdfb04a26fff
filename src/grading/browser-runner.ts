import { commonUrl, rareUrl } from "virtual:engine";
import { download } from "../base/connection";
import { downloadLibrary, LibraryNotLoaded } from "../sandbox/libraries";
import { createRunner, type Runner, type Thread, type WorkerMessage } from "./runner";

/** A runner on a Web Worker of its own. */
export function browserRunner(): Runner {
  return createRunner(spawnWorker);
}

/** For a class's answers. One is sure to need the engine's rare part, and all would then be compiled again. */
export function wholeEngineRunner(): Runner {
  return createRunner((listen) => spawnWorker(listen, loadRarePart()));
}

export function spawnWorker(
  listen: (message: WorkerMessage) => void,
  rarePart?: Promise<ArrayBuffer>,
): Thread {
  const worker = new Worker(new URL("./browser-worker.ts", import.meta.url), { type: "module" });
  worker.onmessage = ({ data }: MessageEvent<WorkerMessage>) => listen(data);
  worker.onerror = (event) => listen({ fault: event.message ?? "The worker did not load" });
  // Over the network, the engine is fetched while the worker's script is. A saved copy is quicker
  // for the worker to read itself, since the page is busy drawing.
  const engine = navigator.serviceWorker?.controller
    ? Promise.resolve(commonUrl)
    : download(commonUrl).then((response) => response.arrayBuffer());
  Promise.all([engine, rarePart]).then(
    ([wasm, rare]) => worker.postMessage({ wasm, rare }),
    (error) => listen({ fault: String(error) }),
  );
  return {
    send: (order) => worker.postMessage(order),
    loadLibrary: downloadLibrary,
    loadRarePart,
    terminate: () => worker.terminate(),
  };
}

async function loadRarePart(): Promise<ArrayBuffer> {
  try {
    const bytes = await (await download(rareUrl)).arrayBuffer();
    // A captive portal or a host's fallback page answers anything with a success.
    if (new TextDecoder().decode(bytes.slice(0, 4)) !== "\0asm")
      throw new Error("This is some other file");
    return bytes;
  } catch (error) {
    throw new LibraryNotLoaded("QuickJS", error);
  }
}
