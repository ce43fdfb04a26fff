/** What was found in a class's files, to its gradebook. The page and the command line differ only in what they pass in. */
import { pause } from "../../../base/pause";
import { NO_DECISIONS, type Decisions } from "./assessment/decisions";
import type { CopyGroup, Shapes } from "./copies/copies";
import { copiesAmong } from "./copies/flags";
import { identifying } from "./roster/matches";
import type { AnswerKey } from "./marking/answer-key";
import type { Found } from "./reading/found";
import { flagLookAlikes } from "./students/look-alikes";
import { rowOf, type Row } from "./marking/marks";
import {
  isUndecided,
  regrade,
  sheetOf,
  starterSheet,
  statusOf,
  type Regrading,
} from "./marking/regrade";
import { entrantsOf, type Intake } from "./students/entrants";
import {
  summariseExercise,
  summariseQuestion,
  type ExerciseSummary,
  type QuestionSummary,
} from "./marking/summary";

export interface Gradebook extends Omit<Intake, "entrants"> {
  key: AnswerKey;
  seed: number;
  rows: Row[];
  copies: CopyGroup[];
  /** The exercises that were marked with private tests too. */
  privatelyTested: string[];
  exercises: ExerciseSummary[];
  questions: QuestionSummary[];
}

interface Marking extends Regrading {
  decisions?: Decisions;
  shapes?: Shapes;
  /** Where only one assignment will be shown, copies are sought in its exercises alone. */
  assignment?: string;
  /** The runner's work is done, so its memory can go back before finding copies needs its own. */
  ongraded?(): void;
}

export type MarkingProgress =
  { stage: "reading"; done: number } | { stage: "grading"; done: number; total: number };

/** Each takes about 55 MB, and marking is to stay under 500 MB. */
export const MAX_WORKERS = 4;

/**
 * The order of `found` changes nothing. Rejects when cancelled, or when no sandbox starts; never
 * because of what is in a file.
 */
export async function makeGradebook(
  found: Found[],
  key: AnswerKey,
  regrading: Marking,
  progress: (progress: MarkingProgress) => void = () => {},
): Promise<Gradebook> {
  const { entrants, ...unmarked } = entrantsOf(
    found,
    identifying(regrading.decisions ?? NO_DECISIONS),
  );
  const sheets = entrants.map((entrant) => key.exercises.map((each) => sheetOf(entrant, each)));
  // One exercise after another, so that each worker loads each grader once.
  const queue = key.exercises
    .flatMap((_, column) => sheets.flatMap((row) => row[column] ?? []))
    .filter(({ attempts }) => attempts.length > 0);
  await regrade(queue, regrading, (done) =>
    progress({ stage: "grading", done, total: queue.length }),
  );
  const failing = queue.filter(({ attempts }) =>
    attempts.some((attempt) => ["fail", "error"].includes(statusOf(attempt) ?? "")),
  );
  const untouched = [...new Set(failing.map(({ exercise }) => exercise))].map(starterSheet);
  await regrade(untouched, regrading);
  regrading.ongraded?.();
  const stuck = untouched.find(isUndecided);
  if (stuck) throw new Error(`The starter of ${stuck.exercise.id} could not be graded.`);
  const starters = new Map(untouched.map(({ exercise, attempts }) => [exercise.id, attempts[0]!]));

  const rows: Row[] = [];
  for (const [index, entrant] of entrants.entries()) {
    rows.push(rowOf(entrant, sheets[index] ?? [], starters, key));
    await pause(regrading.signal);
  }
  flagLookAlikes(rows, entrants);
  const shown = key.assignments.find(({ id }) => id === regrading.assignment);
  const compared = key.exercises.filter(
    ({ id }) => shown?.items.some((item) => item.id === id) ?? true,
  );
  const copies = await copiesAmong(rows, entrants, compared, regrading);
  await pause(regrading.signal);
  return {
    ...{ key, seed: regrading.seed, rows, copies, ...unmarked },
    privatelyTested: key.exercises
      .map(({ id }) => id)
      .filter((id) => regrading.privateTests?.has(id)),
    exercises: key.exercises.map((exercise) => summariseExercise(exercise, rows)),
    questions: key.questions.map((question) => summariseQuestion(question, rows)),
  };
}
