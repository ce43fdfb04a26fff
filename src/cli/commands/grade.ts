import { readFile, stat } from "node:fs/promises";
import { availableParallelism } from "node:os";
import { decodeUtf8 } from "../../base/text";
import { loadGrader } from "../../course/graders";
import { shownPath, shownProblems } from "../../course/layers";
import { openCourse } from "../../course/open";
import { formatProblem, type Problem } from "../../course/problem";
import { failureLines, testLines } from "../../grading/as-text";
import { MAX_SOURCE_LENGTH } from "../../grading/compile";
import { headline } from "../../grading/headline";
import { nodeRunner } from "../../grading/node-runner";
import { createPool } from "../../grading/pool";
import { creditOf, type Credit } from "../../grading/credit";
import { errorVerdict, freshSeed, type Failure, type Verdict } from "../../grading/verdict";
import { endingText, sourceText } from "../../i18n";
import { requireExercises } from "../exercises";
import { printable } from "../printable";
import { tuneForShortRun } from "../short-run";
import { courseOrBundled, UsageError, type ExitStatus } from "../usage";

/** Below this many files a thread, starting another costs more than it saves. */
const FILES_PER_THREAD = 8;

export async function gradeCommand(
  exercise: string,
  files: string[],
  options: { json?: boolean; seed?: number },
): Promise<ExitStatus> {
  tuneForShortRun();
  const dir = courseOrBundled();
  requireExercises(dir, [exercise]);
  const problems: Problem[] = [];
  const { layers } = openCourse(dir);
  const loaded = loadGrader(layers, exercise, problems);
  if (!loaded) throw new UsageError(shownProblems(layers, problems).map(formatProblem).join("\n"));
  const { tests: grader, starter } = loaded;

  const { seed = freshSeed() } = options;
  const threads = Math.min(availableParallelism(), Math.ceil(files.length / FILES_PER_THREAD));
  const pool = createPool(threads, nodeRunner);
  const gradeFile = async (file: string): Promise<Verdict> => {
    const source = await readAnswer(file);
    return typeof source === "string"
      ? pool.grade({ source, grader, seed, brief: options.json, withoutNode: true })
      : errorVerdict("quickjs", source);
  };

  let status: ExitStatus = 0;
  try {
    const untouched = await pool
      .grade({ source: starter, grader, seed, brief: true })
      .catch(({ message }: Error) => {
        throw new UsageError(
          `${shownPath(layers, `graders/${exercise}/tests.ts`)} does not load: ${message}`,
        );
      });
    // A few files ahead keep every thread busy, without holding them all in memory.
    const ahead = files.slice(0, threads * 4).map(gradeFile);
    for (const [index, file] of files.entries()) {
      for (const pending of ahead) pending.catch(() => {});
      const verdict = (await ahead.shift()) as Verdict;
      const later = files[index + threads * 4];
      if (later !== undefined) ahead.push(gradeFile(later));
      if (verdict.status !== "pass") status = 1;
      const credit = creditOf(verdict, untouched);
      console.log(
        options.json
          ? JSON.stringify(asRecord(file, exercise, verdict, credit))
          : printable(asText(file, verdict, credit)),
      );
    }
  } finally {
    pool.close();
  }
  return status;
}

async function readAnswer(file: string): Promise<string | Failure> {
  try {
    if ((await stat(file)).size > MAX_SOURCE_LENGTH * 3)
      return { code: "too-long", message: sourceText.tooLong(MAX_SOURCE_LENGTH) };
    return decodeUtf8(await readFile(file)) ?? { code: "unreadable", message: sourceText.notUtf8 };
  } catch (error) {
    return { code: "unreadable", message: sourceText.unreadable((error as Error).message) };
  }
}

function asRecord(
  file: string,
  exercise: string,
  { status, failure, tests }: Verdict,
  { score, rules }: Credit,
): object {
  return {
    file,
    exercise,
    status,
    score,
    message: failure?.message,
    line: failure?.line,
    rules,
    tests: tests.map((test) =>
      test.status === "skipped"
        ? { name: test.name, status: "error", message: endingText.skipped }
        : { name: test.name, status: test.status, message: test.failure?.message },
    ),
  };
}

function asText(file: string, verdict: Verdict, { score }: Credit): string {
  const { failure, tests } = verdict;
  const lines = [
    `${file}${failure?.line ? `:${failure.line}` : ""}: ${verdict.status}. ${headline(verdict)}`,
  ];
  if (!failure) return lines.join("\n");
  const share = Math.floor(score * 100) / 100;
  lines.push(`  score: ${share}`, ...testLines(tests), "", ...failureLines(failure));
  return `${lines.join("\n")}\n`;
}
