/** A graded class as the marks for one assignment, or for the term. It grades nothing, so it is quick. */
import { sum } from "../../../../base/sum";
import { feedbackText } from "../../../../i18n";
import { rounded } from "../../../../progress/assignment";
import { similarFlags } from "../copies/flags";
import type { Gradebook } from "../gradebook";
import type { AnswerKey } from "../marking/answer-key";
import { isMissing, type Flag } from "../marking/flag";
import { enrol, submittedText, type Enrolment } from "../roster/enrol";
import type { EnrolledRow } from "../roster/rows";
import { NO_DECISIONS, type Decisions } from "./decisions";
import { placeReviews, type ReviewedRow } from "./review-rows";
import { jointReview, reviewKey, type Review, type ReviewChange } from "./reviews";
import { isOverridden, standingOf, termStanding, type Scheme, type Standing } from "./standing";

export interface AssessedRow extends ReviewedRow {
  standing: Standing;
}

/** For an assignment, its flags and its summaries are only those of the work that was set. */
export interface Assessment extends Gradebook {
  scheme: Scheme;
  rows: AssessedRow[];
  /** Present where there is a roster. */
  enrolment?: Enrolment;
  /** The comments and marks that are on no row. */
  strays: Review[];
}

export interface Assessing {
  /** An assignment's id. Without one, the term. */
  assignment?: string;
  decisions?: Decisions;
}

export function assess(
  book: Gradebook,
  { assignment, decisions = NO_DECISIONS }: Assessing = {},
): Assessment {
  const credits = new Map(Object.entries(decisions.credit));
  const credited = (scheme: Scheme): Scheme => ({
    ...scheme,
    credit: credits.get(scheme.id) ?? scheme.credit,
  });
  const assignments = book.key.assignments.map(credited);
  const chosen = assignments.find(({ id }) => id === assignment);
  const scheme = chosen ?? credited(termOf(book.key));
  const reviews = new Map(decisions.reviews.map((review) => [reviewKey(review), review]));
  const { enrolment, receipt, ...enrolled } = enrol(book, scheme.id, decisions);
  const placed = placeReviews(enrolled.rows, decisions.reviews);
  const reviewOf = (row: ReviewedRow, { id }: Scheme) =>
    jointReview(
      row.reviewIds.flatMap((student) => reviews.get(reviewKey({ student, assignment: id })) ?? []),
    );
  const standing = (row: ReviewedRow, each: Scheme): Standing =>
    standingOf(row, each, reviewOf(row, each), receipt(row, each.id));
  const isSet = (kind: "exercise" | "quiz", id: string): boolean =>
    !chosen || chosen.items.some((item) => item.kind === kind && item.id === id);
  const concerns = (flag: Flag): boolean =>
    !("id" in flag) || isSet(flag.kind === "answerContradicted" ? "quiz" : "exercise", flag.id!);
  const copies = book.copies.filter(({ exercise }) => !exercise || isSet("exercise", exercise));
  const similar = similarFlags(copies, enrolled.rows);
  const earlier = assignments.flatMap(({ due = 0 }) => (due < (scheme.due ?? 0) ? due : []));
  const hasTimes = enrolment?.borrowed === false && !!enrolment.roster.worksheet?.columns.submitted;
  /** They have a row from an earlier week, and have sent nothing for this one. */
  const sentNothing = (row: EnrolledRow, { attempted }: Standing): boolean =>
    !!chosen &&
    !!row.person &&
    !attempted &&
    !isMissing(row) &&
    (hasTimes
      ? !submittedText(row.person, enrolment.roster)
      : Date.parse(row.savedAt) <= Math.max(...earlier));

  const rows = placed.rows.map((row) => {
    const own =
      chosen || assignments.length === 0
        ? standing(row, scheme)
        : termStanding(
            assignments.map((each) => standing(row, each)),
            scheme,
            reviewOf(row, scheme),
          );
    const flags = [...row.flags.filter(concerns), ...flagsOf(own), ...similar.get(row.id)!];
    const maybe = (row.person && enrolment?.maybe.get(row.person)) ?? [];
    if (sentNothing(row, own)) flags.unshift({ kind: "missing", submitted: false, maybe });
    else if (maybe.length > 0 && !isMissing(row)) flags.unshift({ kind: "uncounted", maybe });
    return { ...row, standing: own, flags };
  });
  return {
    ...{ ...book, scheme, rows, copies, enrolment },
    strays: placed.strays.filter((each) => !chosen || each.assignment === chosen.id),
    exercises: book.exercises.filter(({ id }) => isSet("exercise", id)),
    privatelyTested: book.privatelyTested.filter((id) => isSet("exercise", id)),
    questions: book.questions.filter(({ id }) => isSet("quiz", id)),
  };
}

/** Whether no work earns 0 is for the instructor to say. */
export function hasMark(row: AssessedRow): boolean {
  return !isMissing(row) || isOverridden(row.standing);
}

/** Where a change to this row's review goes. */
export function reviewPlace({ id, name, roll, standing, reviewIds }: AssessedRow): ReviewChange {
  return { student: id, who: { name, roll }, assignment: standing.scheme.id, covers: reviewIds };
}

/** The sum of the assignments or, in a course with none, the points of every exercise. */
function termOf({ assignments, exercises }: AnswerKey): Scheme {
  const term = { id: "", title: feedbackText.term, credit: "all-or-nothing" } as const;
  if (assignments.length > 0)
    return { ...term, items: [], outOf: rounded(sum(assignments, ({ outOf }) => outOf)) };
  return {
    ...term,
    items: exercises.map(({ id, title, xp }) => ({ kind: "exercise", id, title, weight: xp })),
    outOf: sum(exercises, ({ xp }) => xp),
  };
}

function flagsOf({ late, override, earned, draft, parts }: Standing): Flag[] {
  const flags: Flag[] = late ? [late] : [];
  if (override && override.earned !== earned)
    flags.push({ kind: "overtaken", was: override.earned, now: earned });
  if (draft || parts.some((part) => part.draft)) flags.push({ kind: "markNotSet" });
  return flags;
}
