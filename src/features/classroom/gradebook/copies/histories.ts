/** Files that began as one: their records were made at the very same milliseconds. */
import type { Work } from "../../hand-in/work";
import { momentsOf } from "../students/moments";
import type { Likeness } from "./groups";

/** One such moment might be chance, somewhere in a large class. */
const MOMENTS = 3;

/** `students` are each one's files. `share` is of the shorter history. */
export function sameHistories(students: Work[][]): Likeness[] {
  const firstHolder = new Map<string, number>();
  const sizes: number[] = [];
  return students.flatMap((works, a) => {
    const moments = momentsOf(works);
    sizes.push(new Set(moments.values()).size);
    const shared = new Map<number, Set<number>>();
    for (const [moment, at] of moments) {
      const b = firstHolder.get(moment);
      if (b === undefined) firstHolder.set(moment, a);
      else shared.set(b, (shared.get(b) ?? new Set<number>()).add(at));
    }
    return [...shared].flatMap(([b, { size }]) =>
      size >= MOMENTS ? { a, b, share: size / Math.min(sizes[a]!, sizes[b]!) } : [],
    );
  });
}
