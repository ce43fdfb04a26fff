/** Which row each review belongs to. Rows come and go as files are matched and rosters are replaced. */
import { nameKey, rollKey, type Student } from "../../hand-in/student";
import { absentId, type EnrolledRow } from "../roster/rows";
import { agreement, nameOf } from "../roster/names";
import type { Review } from "./reviews";

export interface ReviewedRow extends EnrolledRow {
  /** Every id that the row may have had when it was reviewed. */
  reviewIds: string[];
}

/** `strays` are the comments and marks that belong to no row, or could be more than one's. */
export function placeReviews(
  enrolled: EnrolledRow[],
  reviews: Review[],
): { rows: ReviewedRow[]; strays: Review[] } {
  const rows = enrolled.map((row) => ({
    ...row,
    reviewIds: [
      ...row.signatures.map(({ id }) => id),
      ...(row.person ? [absentId(row.person)] : []),
    ],
  }));
  const placed = new Set(rows.flatMap(({ reviewIds }) => reviewIds));
  for (const { student, who } of reviews) {
    if (placed.has(student) || !who) continue;
    const [only, other] = rows.filter((row) => isSameStudent(who, row));
    if (!only || other) continue;
    only.reviewIds.push(student);
    placed.add(student);
  }
  const strays = reviews.filter(
    (each) => !placed.has(each.student) && (each.comment || each.override),
  );
  return { rows, strays };
}

/** A name alone counts only on a roster, which would show a namesake. */
function isSameStudent(a: Student, b: EnrolledRow): boolean {
  if (a.roll === "" || b.roll === "")
    return !!b.person && a.name !== "" && nameKey(a.name) === nameKey(b.name);
  return (
    rollKey(a.roll) === rollKey(b.roll) && agreement(nameOf(a.name), nameOf(b.name)) !== "different"
  );
}
