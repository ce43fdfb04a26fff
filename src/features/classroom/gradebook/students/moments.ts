import type { Work } from "../../hand-in/work";

/** When each record was made, by a name that two files share only if one was made from the other. */
export function momentsOf(works: Work[]): Map<string, number> {
  const moments = new Map<string, number>();
  const add = (id: string, at: number, code = ""): unknown =>
    moments.set(`${id} ${at} ${code.length}`, at);
  for (const { draft, pass, best, scratch, kept, answer, solution, done } of works) {
    for (const [id, { at, code }] of [...draft, ...pass, ...best, ...scratch]) add(id, at, code);
    for (const [id, { versions }] of kept) for (const { at, code } of versions) add(id, at, code);
    for (const [id, { at }] of [...answer, ...solution, ...done]) add(id, at);
  }
  return moments;
}
