import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { suggest } from "../../course/problem";
import { assess } from "../../features/classroom/gradebook/assessment/assess";
import { withCredit, withReview } from "../../features/classroom/gradebook/assessment/decisions";
import { feedbackFiles } from "../../features/classroom/gradebook/assessment/feedback";
import {
  makeGradebook,
  MAX_WORKERS,
  type Gradebook,
  type MarkingProgress,
} from "../../features/classroom/gradebook/gradebook";
import { answerKey, type AnswerKey } from "../../features/classroom/gradebook/marking/answer-key";
import { isFlagged } from "../../features/classroom/gradebook/marking/flag";
import { gradebookCsv, leftOutCsv } from "../../features/classroom/gradebook/output/csv";
import { ENGLISH } from "../../features/classroom/gradebook/output/english";
import { asRecord, asText } from "../../features/classroom/gradebook/output/report";
import { collect } from "../../features/classroom/gradebook/reading/collect";
import { foundIn, withFiles } from "../../features/classroom/gradebook/saved/saved-class";
import { nodeRunner } from "../../grading/node-runner";
import { createPool } from "../../grading/pool";
import type { Assignment } from "../../progress/assignment";
import { openClass, writeBook, type BookOptions, type Opened } from "../gradebook/book-file";
import { sideBySide } from "../gradebook/compare";
import { courseToMark, privateTestsOf } from "../gradebook/course";
import { checkedOutputs, type OutputOptions } from "../gradebook/outputs";
import { checkReviewOptions, reviewIn, type ReviewOptions } from "../gradebook/review";
import {
  withMatches,
  withRosterFile,
  worksheetOf,
  worksheetSummary,
  type RosterOptions,
} from "../gradebook/roster";
import { sourceAt } from "../gradebook/sources";
import { printable } from "../printable";
import { tuneForShortRun } from "../short-run";
import { UsageError, type ExitStatus } from "../usage";

interface Options extends BookOptions, OutputOptions, ReviewOptions, RosterOptions {
  compare?: string;
  json?: boolean;
  seed?: number;
  privateTests: boolean;
  assignment?: string;
  credit?: Assignment["credit"];
}

export async function gradebookCommand(paths: string[], options: Options): Promise<ExitStatus> {
  if (paths.length === 0 && !options.join && !(options.book && existsSync(options.book)))
    throw new UsageError(
      options.book
        ? `There is no gradebook at ${options.book}. To start one, give the class's files too.`
        : "Give the class's files, or a saved gradebook.",
    );
  tuneForShortRun();
  checkReviewOptions(options);
  const outputs = checkedOutputs(options);

  const assignment = options.assignment?.toLowerCase();
  const { graded, held, notes } = await gradeClass(paths, outputs, { ...options, assignment });
  if (options.credit) held.decisions = withCredit(held.decisions, assignment ?? "", options.credit);
  const assessed = () => assess(graded, { assignment, decisions: held.decisions });
  if (options.student !== undefined)
    held.decisions = withReview(held.decisions, reviewIn(assessed(), options));
  const book = assessed();

  // Before printing, since a reader such as `head` ends the process.
  if (options.book) writeBook(options.book, book.key.course, held);
  for (const note of notes) console.error(printable(note));
  const filled = options.worksheet === undefined ? undefined : worksheetOf(book, options);
  if (options.json) console.log(JSON.stringify(asRecord(book)));
  else console.log(printable(options.compare ? sideBySide(book, options.compare) : asText(book)));
  try {
    if (options.csv !== undefined) writeFileSync(options.csv, gradebookCsv(book, ENGLISH));
    if (options.leftOut !== undefined) writeFileSync(options.leftOut, leftOutCsv(book, ENGLISH));
    if (filled) writeFileSync(options.worksheet!, filled.text);
  } catch (error) {
    throw new UsageError(`The CSV was not written: ${(error as Error).message}`);
  }
  if (filled && !options.json)
    console.log(printable(`\n${worksheetSummary(options.worksheet!, book.scheme.title, filled)}`));
  if (options.feedback) {
    mkdirSync(options.feedback, { recursive: true });
    for (const [name, text] of feedbackFiles(book))
      writeFileSync(join(options.feedback, name), printable(text));
  }
  return book.refused.length > 0 || book.rows.some(isFlagged) ? 1 : 0;
}

async function gradeClass(
  paths: string[],
  outputs: Set<string>,
  options: Options,
): Promise<{ graded: Gradebook } & Omit<Opened, "given">> {
  const runner = createPool(Math.min(availableParallelism(), MAX_WORKERS), nodeRunner);
  try {
    // The workers start while the lessons compile. If they fail, grading says so.
    runner.warm().catch(() => {});
    const course = await courseToMark(options);
    const [key, progress] = [answerKey(course), progressLine()];
    checkAssignment(key, options);
    const { held, given, notes } = await openClass(paths, key.course, options);
    if (options.seed !== undefined && options.seed !== held.seed)
      Object.assign(held, { seed: options.seed, results: new Map() });
    // The saved ones serve a colleague whose copy of the course, from git, has none.
    if (options.privateTests)
      held.privateTests = new Map([...held.privateTests, ...privateTestsOf(course)]);
    const privateTests = options.privateTests ? held.privateTests : undefined;
    held.decisions = await withRosterFile(held.decisions, options);

    const sources = given.map((path) => sourceAt(path, outputs));
    const found = await collect(sources, key.course, (done) =>
      progress({ stage: "reading", done }),
    );
    held.batches = withFiles(held, found);
    if (held.batches.length === 0)
      throw new UsageError(`There are no hand-ins in ${paths.join(", ") || options.book}.`);
    held.decisions = withMatches(held.decisions, foundIn(held), options);
    return {
      graded: await makeGradebook(
        foundIn(held),
        key,
        { ...held, privateTests, runner, assignment: options.assignment, ongraded: runner.close },
        progress,
      ),
      held,
      notes,
    };
  } finally {
    runner.close();
    if (process.stderr.isTTY) process.stderr.write("\r\x1b[K");
  }
}

function checkAssignment({ assignments }: AnswerKey, { assignment, credit }: Options): void {
  const ids = assignments.map(({ id }) => id);
  if (assignment !== undefined && !ids.includes(assignment))
    throw new UsageError(
      `There is no assignment "${assignment}" in lessons/course.yaml. ${suggest(assignment, ids)}`,
    );
  if (credit && assignment === undefined && ids.length > 0)
    throw new UsageError("--credit is set for one assignment at a time. Give --assignment too.");
}

function progressLine(): (progress: MarkingProgress) => void {
  let shown = 0;
  return (progress) => {
    if (!process.stderr.isTTY || performance.now() - shown < 100) return;
    shown = performance.now();
    const total = progress.stage === "grading" ? ` of ${progress.total} answers` : " files";
    process.stderr.write(`\r\x1b[K${progress.stage}: ${progress.done}${total} (Ctrl+C cancels)`);
  };
}
