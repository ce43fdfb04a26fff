/** Results by the content that they came from, so that a command redoes only what an edit affects. */
import { deserialize, serialize } from "node:v8";
import { hashOf } from "../hash";

/** As JSON, they must hold all that a result depends on. */
export type Inputs = [kind: string, ...unknown[]];

export interface Memory {
  /** What `compute` gives, or gave before. It must be plain data, and is kept only if `keep` says so. */
  recall<Result>(
    inputs: Inputs,
    compute: () => Result,
    keep?: (result: Awaited<Result>) => boolean,
  ): Result | Awaited<Result>;
  /** A place for a table of results that grows. Any earlier state of it must still be true. */
  note<Value>(inputs: Inputs): { read(): Value | undefined; write(value: Value): void };
}

/** It may lose or damage what it is given. */
export interface Store {
  get(key: string): Buffer | undefined;
  set(key: string, entry: Buffer): void;
}

const DIGITS = 32;

/** `engine` names the code that computes, so that no other version's result is believed. */
export function memoryOver(store: Store, engine: string): Memory {
  const sealOf = (key: string, body: Buffer): string => hashOf(key + hashOf(body, DIGITS), DIGITS);

  function note<Value>(inputs: Inputs) {
    const key = hashOf(JSON.stringify([engine, inputs]), DIGITS);
    return {
      read(): Value | undefined {
        const entry = store.get(key);
        const body = entry?.subarray(DIGITS);
        if (!body || entry?.toString("latin1", 0, DIGITS) !== sealOf(key, body)) return undefined;
        try {
          return deserialize(body) as Value;
        } catch {
          // A newer Node wrote it.
          return undefined;
        }
      },
      write(value: Value): void {
        const body = serialize(value);
        store.set(key, Buffer.concat([Buffer.from(sealOf(key, body)), body]));
      },
    };
  }

  return {
    note,
    recall<Result>(
      inputs: Inputs,
      compute: () => Result,
      keep: (result: Awaited<Result>) => boolean = () => true,
    ): Result | Awaited<Result> {
      const { read, write } = note<Awaited<Result>>(inputs);
      function kept(result: Awaited<Result>): Awaited<Result> {
        if (keep(result)) write(result);
        return result;
      }
      const earlier = read();
      if (earlier !== undefined) return earlier;
      const result = compute();
      return result instanceof Promise
        ? (result.then(kept) as Result)
        : kept(result as Awaited<Result>);
    },
  };
}

/** For a command that should leave no file behind. */
export const PROCESS_MEMORY = memoryOver(new Map(), "");
