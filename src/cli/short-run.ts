import { setFlagsFromString } from "node:v8";

/**
 * Makes V8 optimise less eagerly. Its compiler's threads otherwise take the processor from the sandboxes:
 * nearly half of it in a check of one second, and a fifth in marking for ten. At a minute it breaks even.
 */
export function tuneForShortRun(): void {
  setFlagsFromString("--no-turbo-escape --no-turbo-inlining --wasm-tiering-budget=20000000");
}
