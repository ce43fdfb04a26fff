/** One student's row. Every mark in it comes from re-grading; the file's own verdicts are only compared. */
import { digest } from "../../../../base/digest";
import { sum } from "../../../../base/sum";
import { kindOf, markTry } from "../../../../questions/kinds";
import type { Try } from "../../../../progress/schemas";
import { courseXp } from "../../../../progress/xp";
import { oneLine, studentLabel, type Student } from "../../hand-in/student";
import { readerOf, type Work } from "../../hand-in/work";
import type { AnswerKey, KeyQuestion } from "./answer-key";
import { cellOf, type Cell } from "./cell";
import type { Flag } from "./flag";
import type { CodeAttempt, Sheet } from "./regrade";
import type { Signature } from "../roster/match";
import type { Entrant } from "../students/entrants";

export type Choosing = "right" | "wrong";

export interface MarkedAnswer {
  first: Choosing;
  last: Choosing;
  /** On the first try: the ids of the choices picked, and the answer in words. */
  picked: string[];
  said: string[];
  /** When a file first held an answer, by the student's clock. */
  since: number;
}

export interface Row extends Student {
  /** The same whatever files come later. Comments are kept under it. */
  id: string;
  signatures: Signature[];
  sentUntil: Entrant["sentUntil"];
  files: string[];
  savedAt: string;
  /** When their earliest file was saved. */
  since: number;
  /** By exercise and by question; what was not attempted is absent. */
  cells: Map<string, Cell>;
  answers: Map<string, MarkedAnswer>;
  /** Code for exercises that the course no longer has. */
  gone: Map<string, string>;
  passed: number;
  /** The full XP of each exercise passed: the one total that rests on no claim. */
  points: number;
  /** Quizzes right at the first try. */
  quizzes: number;
  xp: number;
  claimedXp: number;
  flags: Flag[];
}

const RIGHT_TRY = { picked: [], offered: [], right: true };

export function rowOf(
  entrant: Entrant,
  sheets: Sheet[],
  starters: Map<string, CodeAttempt>,
  key: AnswerKey,
): Row {
  const { id, name, roll, files, savedAt, savedTimes, claims, unreadable, senders } = entrant;
  const flags: Flag[] = [];
  if (roll === "") flags.push({ kind: "noRoll" });
  if (senders.length > 1) flags.push({ kind: "manySenders", senders });
  if (files.length > 1) flags.push({ kind: "merged", count: files.length });
  if (unreadable > 0) flags.push({ kind: "unreadable", count: unreadable });

  const cells = new Map<string, Cell>();
  for (const sheet of sheets.filter(({ attempts }) => attempts.length > 0)) {
    const cell = cellOf(sheet, starters.get(sheet.exercise.id), claims);
    cells.set(sheet.exercise.id, cell);
    flags.push(...codeFlags(sheet, cell));
  }
  const answers = markAnswers(entrant, key.questions, flags);
  const gone = goneCode(entrant, key);
  for (const id of gone.keys()) flags.push({ kind: "gone", id: oneLine(id) });

  const passes = key.exercises.filter(({ id }) => cells.get(id)?.status === "pass");
  const rightFirst = key.questions.filter(({ id }) => answers.get(id)?.first === "right");
  const checked: Partial<Work> = {
    solution: claims.solution,
    done: claims.done,
    pass: new Map(passes.map(({ id, revision }) => [id, { code: "", revision, at: 0 }])),
    answer: new Map(
      rightFirst.map(({ id }) => [id, { ...claims.answer.get(id)!, first: RIGHT_TRY }]),
    ),
  };
  return {
    ...{
      id,
      signatures: entrant.signatures,
      sentUntil: entrant.sentUntil,
      name,
      roll,
      files,
      savedAt,
      since: savedTimes[0]!,
      cells,
      answers,
      gone,
    },
    // Work in a lesson that the instructor has since left out is no cause for a second look.
    flags: flags.filter((flag) => !isWithheld(flag, key)),
    passed: passes.length,
    points: sum(passes, ({ xp }) => xp),
    quizzes: rightFirst.filter(({ kind }) => kind === "quiz").length,
    xp: courseXp(readerOf(checked), key.lessons),
    claimedXp: courseXp(readerOf(claims), key.lessons),
  };
}

function isWithheld(flag: Flag, { withheld }: AnswerKey): boolean {
  return (
    (flag.kind === "gone" || flag.kind === "questionGone") && withheld.includes(digest(flag.id))
  );
}

const TEXT_REVISION = /^[\da-f]{8}$/;

function codeFlags({ exercise, attempts }: Sheet, { status }: Cell): Flag[] {
  const { id } = exercise;
  const claimed = attempts.filter(({ from }) => from === "pass");
  const current = claimed.filter(
    ({ revisions, result }) =>
      revisions.includes(exercise.revision) ||
      // A pass in format 1 was judged before code had to load as a module, and under other limits.
      (revisions.includes(exercise.textRevision) && result?.status !== "error"),
  );
  const stillPasses = attempts.some(({ result }) => result?.status === "pass");
  // A fingerprint of the text cannot tell a mended comment from a new test.
  const mayBeReworded = claimed.some(({ revisions }) =>
    revisions.some((each) => TEXT_REVISION.test(each)),
  );
  const flags: Flag[] = [];
  if (current.some(({ result }) => result?.status === "fail" || result?.status === "error"))
    flags.push({ kind: "contradicted", id });
  if (status === "undecided") flags.push({ kind: "undecided", id });
  else if (claimed.length > 0 && current.length === 0 && !(stillPasses && mayBeReworded))
    flags.push({ kind: "changed", id, stillPasses });
  return flags;
}

function markAnswers(
  { claims, works, savedTimes }: Entrant,
  questions: KeyQuestion[],
  flags: Flag[],
): Row["answers"] {
  const answers: Row["answers"] = new Map();
  for (const question of questions) {
    const { id } = question;
    const claim = claims.answer.get(id);
    if (!claim) continue;
    const mark = (tried: Try): Choosing => (markTry(question, tried).right ? "right" : "wrong");
    const { picked } = markTry(question, claim.first);
    const said = inWords(question, picked);
    const since = savedTimes[works.findIndex(({ answer }) => answer.has(id))]!;
    answers.set(id, { first: mark(claim.first), last: mark(claim.last), picked, said, since });
    // Every file's, since merging keeps only one first try and one last.
    const tries = works
      .flatMap(({ answer }) => answer.get(id) ?? [])
      .flatMap(({ first, last }) => [first, last]);
    if (tries.some((each) => each.right && mark(each) === "wrong"))
      flags.push({ kind: "answerContradicted", id });
  }
  for (const id of claims.answer.keys()) {
    if (!answers.has(id)) flags.push({ kind: "questionGone", id: oneLine(id) });
  }
  return answers;
}

function inWords({ form, choices }: KeyQuestion, picked: string[]): string[] {
  const { tell } = kindOf(form);
  if (!tell) return choices.filter(({ id }) => picked.includes(id)).map(({ text }) => text);
  const textOf = (id: string): string => choices.find((each) => each.id === id)?.text ?? "?";
  // What was typed is the student's own text, and a file may hold any amount of it.
  return picked.length > 0 ? [tell(picked.slice(0, choices.length).map(oneLine), textOf)] : [];
}

function goneCode({ works }: Entrant, { exercises }: AnswerKey): Row["gone"] {
  const known = new Set(exercises.map(({ id }) => id));
  const records = (["draft", "pass"] as const).flatMap((kind) =>
    works.flatMap((work) => [...work[kind]]),
  );
  return new Map(records.filter(([id]) => !known.has(id)).map(([id, { code }]) => [id, code]));
}

export const rowLabel = (row: Row): string => studentLabel(row) || row.files.join(", ");
