/** What a row may be flagged for, and how much each flag matters. */
import { say } from "../../../../base/wording";
import { flagText } from "../../../../i18n";
import type { Doubt } from "../roster/match";

export type Flag =
  /** The file says "passed" or "right", and it is not. */
  | { kind: "contradicted" | "answerContradicted"; id: string }
  /** The tests have changed since the pass. */
  | { kind: "changed"; id: string; stillPasses: boolean }
  | { kind: "undecided" | "gone" | "questionGone"; id: string }
  | { kind: "merged" | "unreadable"; count: number }
  /** Other rows that may be this student's. */
  | { kind: "sharedRoll" | "sameStudent"; others: string[] }
  /** Moodle had this row's files from more than one student. */
  | { kind: "manySenders"; senders: string[] }
  /** `at` is ISO 8601. From the `file`, it is only the student's claim. */
  | { kind: "late"; at: string; timeZone?: string; source: "lms" | "file"; minutes: number }
  /** The work earned `was` when the instructor set another mark, and earns `now`. */
  | { kind: "overtaken"; was: number; now: number }
  /** On the roster, with no work. Moodle may say that they `submitted`, and doubtful files may be theirs. */
  | { kind: "missing"; submitted: boolean; maybe: string[] }
  /** They have a mark, and doubtful files that it leaves out may be theirs. */
  | { kind: "uncounted"; maybe: string[] }
  | { kind: "doubtful"; doubt: Doubt; candidates: string[] }
  | { kind: "notOnRoster"; answered: boolean }
  /** An answer to the exercise `id` or, without one, the file's history. `others` are the first few. */
  | {
      kind: "similar";
      id?: string;
      solution: boolean;
      percent: number;
      others: string[];
      more: number;
    }
  /** The instructor typed a mark or a reason, and did not set it. */
  | { kind: "markNotSet" }
  | { kind: "noRoll" };

type Flagged = { flags: Flag[] };

/** Some flags only inform: the marks beside them need no second look. */
export function needsALook(flag: Flag): boolean {
  if (flag.kind === "notOnRoster") return !flag.answered;
  // Similar work has a list of its own, and a class that may open the solutions always has some.
  return (
    flag.kind !== "merged" &&
    flag.kind !== "similar" &&
    !(flag.kind === "changed" && flag.stillPasses)
  );
}

export function isFlagged({ flags }: Flagged): boolean {
  return flags.some(needsALook);
}

/** What the page marks with ⚑. Similar work is no fault, and so sets no exit status, but must be seen. */
export function needsAttention(flag: Flag): boolean {
  return flag.kind === "similar" || needsALook(flag);
}

export const hasFlagSign = ({ flags }: Flagged): boolean => flags.some(needsAttention);

export function isMissing({ flags }: Flagged): boolean {
  return flags.some(({ kind }) => kind === "missing");
}

export function explainFlag(flag: Flag): string {
  return say(flagText, "kind", flag);
}
