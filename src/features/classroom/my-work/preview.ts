/** What merging a hand-in would do to this device, worked out before anything is written. */
import type { LessonOutline } from "../../../progress/outline";
import type { Records } from "../../../progress/records";
import { courseXp } from "../../../progress/xp";
import type { HandIn } from "../hand-in/hand-in";
import { mergeWork } from "../hand-in/merge";
import { changedIds, readerOf, WORK_KINDS, type Work, type WorkKind } from "../hand-in/work";
import { compareWith } from "./import";

/** `replaced`: the file's draft takes the editor. `kept`: its code joins the earlier versions. */
export type CodeChange = "passed" | "added" | "replaced" | "kept" | "solution";

export interface Preview {
  exercises: { id: string; changes: CodeChange[] }[];
  /** How many records of each kind would change. */
  changed: Record<WorkKind, number>;
  nothing: boolean;
  xp: { before: number; merged: number; replaced: number };
  /** The device holds work that may be another student's. */
  doubtful: boolean;
  /** Replacing would end otherwise than merging. */
  replaceable: boolean;
}

export function previewImport(records: Records, handIn: HandIn, lessons: LessonOutline[]): Preview {
  const { ours, merged, doubtful, holdsAll } = compareWith(records, handIn);
  // What merging tidies in the device's own records is no news from the file.
  const tidied = mergeWork(ours, ours);
  const ids = (kind: WorkKind): string[] => changedIds(tidied, merged, kind);
  const touched = new Set((["draft", "pass", "best", "kept", "solution"] as const).flatMap(ids));
  const changed = Object.fromEntries(WORK_KINDS.map((kind) => [kind, ids(kind).length]));
  const xpOf = (work: Work): number => courseXp(readerOf(work), lessons);
  return {
    exercises: [...touched]
      .map((id) => ({ id, changes: codeChanges(tidied, merged, id) }))
      .filter(({ changes }) => changes.length > 0),
    changed: changed as Preview["changed"],
    nothing: Object.values(changed).every((count) => count === 0),
    xp: { before: xpOf(ours), merged: xpOf(merged), replaced: xpOf(handIn.work) },
    doubtful,
    replaceable: doubtful || !holdsAll,
  };
}

function codeChanges(before: Work, after: Work, id: string): CodeChange[] {
  const [was, is] = [before, after].map((work) => work.draft.get(id)?.code);
  const versions = (work: Work): number =>
    work.kept.get(id)?.versions.filter(({ code }) => code !== is).length ?? 0;
  const replaced = was !== undefined && was !== is;
  const happens: Record<CodeChange, boolean> = {
    passed: !before.pass.has(id) && after.pass.has(id),
    added: was === undefined && is !== undefined,
    replaced,
    kept:
      !replaced &&
      (versions(after) > versions(before) ||
        ![is, before.best.get(id)?.code].includes(after.best.get(id)?.code)),
    solution: !before.solution.get(id)?.beforePass && after.solution.get(id)?.beforePass === true,
  };
  return (Object.keys(happens) as CodeChange[]).filter((change) => happens[change]);
}
