/** What the instructor has decided, as against what marking works out. It is saved with the class. */
import * as v from "valibot";
import { asciiDigits } from "../../../../base/digits";
import { number } from "../../../../progress/schemas";
import { byId } from "../saved/by-id";
import { changedReviews, mergeReviews, REVIEW, type ReviewChange } from "./reviews";

/** Of a comment or a reason, in characters. */
export const MAX_COMMENT = 5000;

export const DECISIONS = v.object({
  reviews: v.array(REVIEW),
  /** By assignment, in place of what course.yaml says. */
  credit: byId(v.picklist(["partial", "all-or-nothing"])),
  /** Each as it was given, for an assignment or, as "", for the term. */
  rosters: v.optional(
    v.array(v.object({ assignment: v.string(), file: v.string(), text: v.string(), at: number })),
  ),
  /** Whose some files are: a signature's id, and a person's key or null for nobody on the roster. */
  matches: v.optional(
    v.array(v.object({ student: v.string(), person: v.nullable(v.string()), at: number })),
  ),
});

export type Decisions = v.InferOutput<typeof DECISIONS>;

export const NO_DECISIONS: Decisions = { reviews: [], credit: {} };

/** Of two decisions on one thing, the later stands. */
export function mergeDecisions(ours: Decisions, theirs: Decisions): Decisions {
  return {
    reviews: mergeReviews([...ours.reviews, ...theirs.reviews]),
    credit: { ...ours.credit, ...theirs.credit },
    rosters: latest([ours.rosters, theirs.rosters], ({ assignment }) => assignment),
    matches: latest([ours.matches, theirs.matches], ({ student }) => student),
  };
}

/** Oldest first. On each thing, all that was decided by the side that decided on it last. */
function latest<T extends { at: number }>(
  sides: (T[] | undefined)[],
  thingOf: (each: T) => string,
): T[] {
  const all = sides
    .flatMap((decided = [], side) => decided.map((each) => ({ each, side })))
    .sort((a, b) => a.each.at - b.each.at);
  const last = new Map(all.map(({ each, side }) => [thingOf(each), side]));
  return all.flatMap(({ each, side }) => (last.get(thingOf(each)) === side ? each : []));
}

export function withCredit(
  decisions: Decisions,
  assignment: string,
  credit: Decisions["credit"][string],
): Decisions {
  return { ...decisions, credit: { ...decisions.credit, [assignment]: credit } };
}

export function withReview(decisions: Decisions, change: ReviewChange): Decisions {
  return { ...decisions, reviews: changedReviews(decisions.reviews, change) };
}

/** A mark as it is typed, if it is one from 0 to `outOf`. */
export function readMark(typed: string, outOf: number): number | undefined {
  const plain = asciiDigits(typed).trim().replace(",", ".");
  return /^(?=.*\d)\d*(?:\.\d{1,2})?$/.test(plain) && Number(plain) <= outOf
    ? Number(plain)
    : undefined;
}
