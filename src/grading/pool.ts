import type { Runner } from "./runner";

/**
 * One runner made of several: each job goes to the first that is free, and spare ones never start.
 * A worker that has done `lifetime` jobs gives way to a new one.
 */
export function createPool(size: number, create: () => Runner, lifetime = Infinity): Runner {
  const runners = Array.from({ length: Math.max(1, size) }, create);
  const free = [...runners];
  const waiting: ((runner: Runner) => void)[] = [];
  const done = new Map<Runner, number>();
  return {
    warm: async () => void (await Promise.all(runners.map((runner) => runner.warm()))),
    async grade(job, signal) {
      const runner = free.pop() ?? (await new Promise<Runner>((take) => waiting.push(take)));
      try {
        return await runner.grade(job, signal);
      } finally {
        done.set(runner, (done.get(runner) ?? 0) + 1);
        if (done.get(runner)! % lifetime === 0) runner.close();
        const next = waiting.shift();
        if (next) next(runner);
        else free.push(runner);
      }
    },
    close: () => runners.forEach((runner) => runner.close()),
  };
}
