import { download } from "../base/connection";
import { joinEngine } from "../sandbox/quickjs/parts";
import { outOfRuns } from "../sandbox/quickjs/runs";
import { compileAnswer } from "./compile";
import type { WorkerMessage } from "./runner";
import { work, type WorkerOrder } from "./work";

/** The page first sends the engine's common part, as bytes or as an address, and perhaps its rare part. */
type Engine = { wasm: ArrayBuffer | string; rare?: ArrayBuffer };

const SAMPLE = `import { demo, type Tool } from "course";
export async function f(all: Tool[], n = 1): Promise<{ a?: string }> {
  for (const { name } of all) if (n++ > 2) throw new Error(\`\${name}\`);
  return { a: await demo(() => [...all].length as number) };
}`;

const engine = new Promise<Engine>((resolve) => {
  onmessage = ({ data }: MessageEvent<Engine | WorkerOrder>) =>
    "wasm" in data ? resolve(data) : take(data);
});
const common = engine.then(async ({ wasm }) =>
  outOfRuns(typeof wasm === "string" ? await (await download(wasm)).arrayBuffer() : wasm),
);
const compiled = async (rare?: ArrayBuffer): Promise<WebAssembly.Module> =>
  WebAssembly.compile(rare ? joinEngine(await common, rare) : await common);
const take = work(
  engine.then(({ rare }) => compiled(rare)),
  (message) => postMessage(message),
  compiled,
);
// While the engine is still on its way, the browser may as well compile the compiler.
const idle = setTimeout(() => compileAnswer(SAMPLE, "submit"), 50);
void engine.then(() => clearTimeout(idle));
// The engine's loader drops the error of an instance that cannot be made, and would never be ready.
onunhandledrejection = ({ reason }) =>
  postMessage({ fault: String(reason) } satisfies WorkerMessage);
