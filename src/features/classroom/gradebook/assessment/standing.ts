/** One student's mark for one assignment, or for the term. */
import { sum } from "../../../../base/sum";
import {
  rounded,
  worthOf,
  type AssignedItem,
  type Assignment,
} from "../../../../progress/assignment";
import type { Flag } from "../marking/flag";
import type { Row } from "../marking/marks";
import type { Receipt } from "../roster/enrol";
import type { Review } from "./reviews";

/** How a mark is made up: an assignment, or with the id "", the term. */
export interface Scheme
  extends
    Pick<Assignment, "id" | "title" | "outOf" | "credit">,
    Partial<Pick<Assignment, "due" | "timeZone">> {
  items: Omit<AssignedItem, "slug">[];
}

export interface ItemMark extends Pick<AssignedItem, "kind" | "id" | "title"> {
  mark: number;
  outOf: number;
  attempted: boolean;
}

export type Late = Extract<Flag, { kind: "late" }>;

export interface Standing {
  scheme: Scheme;
  /** What counts: the instructor's mark if there is one, and otherwise `earned`. */
  mark: number;
  /** `mark` before it is rounded. */
  exact: number;
  earned: number;
  outOf: number;
  items: ItemMark[];
  /** For a term, each of its assignments. */
  parts: Standing[];
  attempted: boolean;
  /** An answer could not be graded, so the mark may be too low. */
  undecided: boolean;
  /** The exercises whose solution or blocks were opened first. */
  solutionOpened: string[];
  /** For an assignment, the time that `late` goes by. */
  handedIn?: { at: number; source: Late["source"] };
  late?: Late;
  comment: string;
  override?: Review["override"];
  draft?: Review["draft"];
}

export type Note = "undecided" | "solution" | "late" | "overridden";

/** What stands beside a mark. */
export function notesOn({ undecided, solutionOpened, late, override }: Standing): Note[] {
  const notes = { undecided, solution: solutionOpened.length > 0, late, overridden: override };
  return (Object.keys(notes) as Note[]).filter((note) => notes[note]);
}

export function isOverridden({ override, parts }: Standing): boolean {
  return override !== undefined || parts.some(isOverridden);
}

/** An assignment that has no work and no mark of the instructor's shows nothing among the term's, and not 0. */
export const isBlank = (part: Standing): boolean => !part.attempted && !part.override;

/** To two decimals, but never up to full marks. */
function marksOf(exact: number, outOf: number): number {
  const full = rounded(outOf);
  return exact > outOf - 1e-9 ? full : Math.max(0, Math.min(rounded(exact), rounded(full - 0.01)));
}

/** The mark out of `most`, rounded only once. */
export function scaled({ exact, outOf }: Standing, most: number): number {
  return marksOf((exact / outOf) * most, most) || 0;
}

export function standingOf(row: Row, scheme: Scheme, review?: Review, receipt?: Receipt): Standing {
  const work = scheme.items.map(({ weight, ...item }) => {
    const cell = item.kind === "exercise" ? row.cells.get(item.id) : undefined;
    const answer = item.kind === "quiz" ? row.answers.get(item.id) : undefined;
    const done = cell?.share ?? Number(answer?.first === "right");
    const worth = worthOf(weight, scheme);
    const exact = worth * (scheme.credit === "partial" ? done : Math.floor(done));
    return { item, cell, worth, exact, since: (cell ?? answer)?.since };
  });
  // Next week's file holds this week's work again, so only the file that first earned the marks counts.
  const earnedAt = work.flatMap(({ exact, since }) => (exact > 0 ? since! : []));
  const claimed = Math.max(row.since, ...earnedAt);
  // The LMS's time says nothing of work that first came in a later file, by another route.
  const isReceived = receipt && claimed <= Math.max(receipt.covers, receipt.at);
  const [at, source] = isReceived ? [receipt.at, "lms" as const] : [claimed, "file" as const];
  const total = sum(work, ({ exact }) => exact);
  return {
    ...reviewed(scheme, marksOf(total, scheme.outOf), total, review),
    items: work.map(({ item: { kind, id, title }, worth, exact, since }) => ({
      ...{ kind, id, title, mark: marksOf(exact, worth), outOf: rounded(worth) },
      attempted: since !== undefined,
    })),
    parts: [],
    attempted: work.some(({ since }) => since !== undefined),
    undecided: !review?.override && work.some(({ cell }) => cell?.status === "undecided"),
    solutionOpened: work.flatMap(({ item, cell }) => (cell?.solutionOpened ? item.id : [])),
    handedIn: scheme.id ? { at, source } : undefined,
    late: lateness(scheme, at, source),
  };
}

export function termStanding(parts: Standing[], scheme: Scheme, review?: Review): Standing {
  // The sum of the marks that students were given.
  const total = rounded(sum(parts, ({ mark }) => mark));
  return {
    ...reviewed(scheme, total, total, review),
    ...{ items: [], parts },
    attempted: parts.some(({ attempted }) => attempted),
    undecided: !review?.override && parts.some(({ undecided }) => undecided),
    solutionOpened: [...new Set(parts.flatMap(({ solutionOpened }) => solutionOpened))],
  };
}

function reviewed(scheme: Scheme, earned: number, unrounded: number, review?: Review) {
  const { comment = "", override, draft } = review ?? {};
  const [mark, exact] = override ? [override.mark, override.mark] : [earned, unrounded];
  return { scheme, mark, exact, earned, outOf: scheme.outOf, comment, override, draft };
}

function lateness(
  { due = Infinity, timeZone }: Scheme,
  time: number,
  source: Late["source"],
): Late | undefined {
  if (time <= due) return undefined;
  return {
    kind: "late",
    at: new Date(time).toISOString(),
    timeZone,
    source,
    minutes: Math.ceil((time - due) / 60_000),
  };
}
