/** --roster, --match and --worksheet. */
import { openAsBlob, statSync } from "node:fs";
import { basename } from "node:path";
import type { Assessment } from "../../features/classroom/gradebook/assessment/assess";
import type { Decisions } from "../../features/classroom/gradebook/assessment/decisions";
import {
  rosterFaultText,
  WORKSHEET_FAULTS,
} from "../../features/classroom/gradebook/output/roster-report";
import { rowLabel } from "../../features/classroom/gradebook/marking/marks";
import type { Found } from "../../features/classroom/gradebook/reading/found";
import { clashOf } from "../../features/classroom/gradebook/roster/clash";
import { personLabel, signatureLabel } from "../../features/classroom/gradebook/roster/rows";
import { rosterFor, withAnswer, withRoster } from "../../features/classroom/gradebook/roster/held";
import { identifying } from "../../features/classroom/gradebook/roster/matches";
import { openRoster } from "../../features/classroom/gradebook/roster/read";
import {
  filledWorksheet,
  isSumOfSeveral,
  otherWeekOf,
  type Filled,
} from "../../features/classroom/gradebook/roster/worksheet";
import { entrantsOf } from "../../features/classroom/gradebook/students/entrants";
import { UsageError } from "../usage";
import { theOne } from "./the-one";

export interface RosterOptions {
  /** False removes the one that is held. */
  roster?: string | false;
  match?: string[];
  worksheet?: string;
  assignment?: string;
  term?: boolean;
  despiteDates?: boolean;
}

export async function withRosterFile(
  decisions: Decisions,
  { roster, assignment = "" }: RosterOptions,
): Promise<Decisions> {
  if (roster === undefined) return decisions;
  if (roster === false) return withRoster(decisions, assignment);
  if (!statSync(roster, { throwIfNoEntry: false })?.isFile())
    throw new UsageError(`The roster ${roster} is not a file.`);
  const text = await openRoster(await openAsBlob(roster));
  if (typeof text !== "string")
    throw new UsageError(`The roster ${roster} ${rosterFaultText(text)}`);
  const clash = clashOf(text, assignment, decisions);
  if (clash) {
    const why =
      clash.clash === "taken"
        ? `is the worksheet for ${clash.owner}, by its participant numbers`
        : `is not the same assignment's worksheet as ${clash.file}, which ${clash.owner} has`;
    throw new UsageError(
      `${roster} ${why}. Name its own --assignment or, if the earlier one was the slip, first run --assignment ${clash.owner} --no-roster.`,
    );
  }
  return withRoster(decisions, assignment, { file: basename(roster), text });
}

export function withMatches(
  decisions: Decisions,
  found: Found[],
  { match = [], assignment = "" }: RosterOptions,
): Decisions {
  if (match.length === 0) return decisions;
  const roster = rosterFor(decisions, assignment);
  if (!roster) throw new UsageError("--match needs a --roster.");
  const signatures = entrantsOf(found, identifying(decisions)).entrants.flatMap(
    (entrant) => entrant.signatures,
  );
  return match.reduce((decided, typed) => {
    const [, who, whom] = /^(.+)=\s*(.*?)\s*$/s.exec(typed) ?? [];
    if (who === undefined || whom === undefined)
      throw new UsageError(
        `Write --match "ON THE FILES=ON THE ROSTER", each a roll, a name or both.`,
      );
    const { id } = theOne(who, signatures, "on the files", signatureLabel);
    if (whom === "" || whom === "nobody") return withAnswer(decided, id, whom ? null : undefined);
    return withAnswer(decided, id, theOne(whom, roster.people, "on the roster", personLabel).key);
  }, decisions);
}

export function worksheetOf(book: Assessment, { term, despiteDates }: RosterOptions): Filled {
  const filled = filledWorksheet(book);
  const given = book.enrolment?.roster;
  if (given?.worksheet && given.assignment && !book.scheme.id && !term)
    throw new UsageError(
      `The worksheet was given for ${given.assignment}. Add --assignment ${given.assignment}.`,
    );
  if ("fault" in filled && filled.fault === "borrowed" && term)
    throw new UsageError(
      "The term's sum needs a Moodle assignment of its own. Add one there, and give its worksheet as --roster with --term. Or take the marks as --csv.",
    );
  if ("fault" in filled)
    throw new UsageError(`The worksheet cannot be filled in. ${WORKSHEET_FAULTS[filled.fault]}`);
  if (isSumOfSeveral(book) && !term)
    throw new UsageError(
      "Say whose marks go in the worksheet: --assignment ID, or --term for the sum of them all.",
    );
  const otherWeek = otherWeekOf(book);
  if (otherWeek && !despiteDates)
    throw new UsageError(
      `The submissions in ${given!.file} cluster around the due date of "${otherWeek}". If it is that assignment's, name that --assignment. To fill it in with the marks of "${book.scheme.title}" all the same, add --despite-dates.`,
    );
  return filled;
}

export function worksheetSummary(
  path: string,
  title: string,
  { graded, left, changed, hasFeedback }: Filled,
): string {
  const feedback = hasFeedback
    ? ""
    : ' It has no column for feedback: turn on "Feedback comments" in Moodle.';
  const replaced = changed.map(({ row, was, now }) => `\n  ${rowLabel(row)}: ${was} to ${now}`);
  const upload = changed.length > 0 ? "\nUploading it changes grades that Moodle already has:" : "";
  return `${path} has the marks of "${title}". Grades filled in: ${graded}. Left as they were, being missing or not marked: ${left.length}.${feedback}${upload}${replaced.join("")}`;
}
