/**
 * Two sets of one student's records as one. No code of either side is lost, and neither the order of
 * merging nor a repeat changes the result: every rule takes a union, or an end of a total order.
 */
import { groupBy } from "../../../base/group-by";
import { keptId, withVersions, type Version } from "../../../progress/drafts";
import { allOpen } from "../../../progress/hints";
import type { Stored, Try } from "../../../progress/schemas";
import type { Work } from "./work";

type Rank<T> = (record: T) => (number | string)[];

const byTime: Rank<Version> = ({ at, code }) => [at, code];

export function mergeWork(ours: Work, theirs: Work): Work {
  const sides = [ours, theirs];
  const earlierVersions = sides.flatMap(({ kept }) =>
    [...kept].flatMap(([id, { versions }]) => versions.map((version) => [id, version] as const)),
  );

  function newest<T extends Version>(records: T[], keptAs: string, rank: Rank<T> = byTime): T {
    const latest = greatest(records, rank);
    const isOutranked = (record: T): boolean =>
      rank(record).some((value, at) => value !== rank(latest)[at]);
    for (const { code, at } of records.filter(isOutranked))
      earlierVersions.push([keptAs, { code, at }]);
    return latest;
  }
  const firstPass = (id: string): number => Math.min(...sides.map((side) => firstPassAt(side, id)));

  const draft = combine([...ours.draft, ...theirs.draft], (drafts, id) => newest(drafts, id));
  const scratch = combine([...ours.scratch, ...theirs.scratch], (edits, id) =>
    newest(edits, keptId({ kind: "scratch", id })),
  );
  const pass = combine([...ours.pass, ...theirs.pass], (passes, id) => {
    const { code, revision, at } = newest(passes, id, (each) => [...byTime(each), each.revision]);
    const firstAt = firstPass(id);
    return { code, revision, at, ...(firstAt !== at && { firstAt }) };
  });
  const best = combine([...ours.best, ...theirs.best], (attempts, id) =>
    newest(attempts, id, (each) => [each.held, ...byTime(each), each.revision]),
  );
  return {
    draft,
    kept: combine(earlierVersions, (versions) => withVersions(undefined, versions)),
    pass,
    best,
    hints: combine([...ours.hints, ...theirs.hints], allOpen),
    solution: combine([...ours.solution, ...theirs.solution], (openings, id) => {
      const { beforePass, at } = greatest(openings, (each) => [-each.at, Number(each.beforePass)]);
      return { beforePass: pass.has(id) ? at <= firstPass(id) : beforePass, at };
    }),
    answer: combine([...ours.answer, ...theirs.answer], mergeAnswers),
    done: combine([...ours.done, ...theirs.done], (all) => greatest(all, ({ at }) => [-at])),
    scratch,
    // The longer history, not the later date: one device's clock may be far ahead.
    card: combine([...ours.card, ...theirs.card], (all) =>
      greatest(all, (each) => [
        each.reviews,
        each.last,
        -each.due,
        -each.stability,
        each.difficulty,
      ]),
    ),
    practice: combine([...ours.practice, ...theirs.practice], () => ({})),
  };
}

/**
 * What a device saw happen first outranks its times: its clock may have been set back, and format 1
 * has the time of the latest pass only.
 */
function firstPassAt({ pass, solution }: Work, id: string): number {
  const [passed, opened] = [pass.get(id), solution.get(id)];
  if (!passed) return Infinity;
  const at = passed.firstAt ?? passed.at;
  if (!opened) return at;
  return opened.beforePass ? Math.max(at, opened.at) : Math.min(at, opened.at - 1);
}

/** The first try is the earlier one, so answering again on a fresh device wins nothing. */
function mergeAnswers(answers: Stored<"answer">[]): Stored<"answer"> {
  const picks = ({ picked, offered, form }: Try): string => JSON.stringify([picked, offered, form]);
  const { first, at } = greatest(answers, (each) => [
    -each.at,
    Number(!each.first.right),
    picks(each.first),
  ]);
  const { last } = greatest(answers, (each) => [Number(each.last.right), picks(each.last)]);
  return { first, last, at };
}

/** One record for each id, in the order of the ids. */
function combine<T, Merged>(
  entries: (readonly [id: string, record: T])[],
  merge: (records: T[], id: string) => Merged,
): Map<string, Merged> {
  const byId = groupBy(entries, ([id]) => id);
  const recordsOf = (id: string): T[] => byId.get(id)!.map(([, record]) => record);
  return new Map([...byId.keys()].sort().map((id) => [id, merge(recordsOf(id), id)]));
}

function greatest<T>(records: T[], rank: Rank<T>): T {
  return records.reduce((best, record) => {
    const [ours, theirs] = [rank(best), rank(record)];
    const at = ours.findIndex((value, index) => value !== theirs[index]);
    return at >= 0 && theirs[at]! > ours[at]! ? record : best;
  });
}
