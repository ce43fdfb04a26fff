/** A student's records, apart from any browser. */
import type { Records } from "../../../progress/records";
import type { Kind, Reader, Stored } from "../../../progress/schemas";

/** The kinds that travel. Settings belong to a device, and the student heads the file. */
export const WORK_KINDS = [
  "draft",
  "kept",
  "pass",
  "best",
  "hints",
  "solution",
  "answer",
  "done",
  "scratch",
  "card",
  "practice",
] as const satisfies Kind[];

export type WorkKind = (typeof WORK_KINDS)[number];
export type Work = { [K in WorkKind]: Map<string, Stored<K>> };

export function emptyWork(): Work {
  return Object.fromEntries(WORK_KINDS.map((kind) => [kind, new Map()])) as Work;
}

export function workIn(records: Records): Work {
  const entries = (kind: WorkKind) =>
    records.ids(kind).map((id) => [id, records.read(kind, id)] as const);
  return Object.fromEntries(WORK_KINDS.map((kind) => [kind, new Map(entries(kind))])) as Work;
}

export function isEmpty(work: Work): boolean {
  return WORK_KINDS.every((kind) => work[kind].size === 0);
}

/** Of the records that differ, or that only one side has. */
export function changedIds(before: Work, after: Work, kind: WorkKind): string[] {
  const text = (work: Work, id: string): string => JSON.stringify(work[kind].get(id));
  const ids = new Set([...before[kind].keys(), ...after[kind].keys()]);
  return [...ids].filter((id) => text(before, id) !== text(after, id));
}

export function readerOf(work: Partial<Work>): Reader {
  const maps: Partial<Record<Kind, Map<string, unknown>>> = work;
  return { read: <K extends Kind>(kind: K, id: string) => maps[kind]?.get(id) as Stored<K> };
}
