import { loadCourse } from "../../course/course";
import { courseMemory } from "../../course/memory/course-memory";
import { formatProblem } from "../../course/problem";
import { startChecker, type CheckResult } from "../check/check";
import { requireExercises } from "../exercises";
import { printable } from "../printable";
import { tuneForShortRun } from "../short-run";
import { courseToCheck, type ExitStatus } from "../usage";

export async function checkCommand(
  exercises: string[],
  options: { json?: boolean; deep?: boolean },
): Promise<ExitStatus> {
  const dir = courseToCheck();
  requireExercises(dir, exercises);

  const deep = options.deep ? await (await import("../check/deep")).deepCheck() : undefined;
  if (!deep) tuneForShortRun();
  const checker = startChecker(deep);
  const onGrader = exercises.length === 0 ? checker.begin : undefined;
  const { problems, ...counts } = await loadCourse(dir, { memory: courseMemory(dir), onGrader })
    .then((course) => checker.check(course, exercises))
    .finally(checker.close);
  const result = { ...counts, ...deep?.tally, problems };
  console.log(options.json ? JSON.stringify(result) : describeCheck(result));
  return result.problems.length > 0 ? 1 : 0;
}

export function describeCheck({ problems, ...counts }: CheckResult): string {
  const totals = Object.entries({ ...counts, problems: problems.length })
    .map(([things, count]) => `${count} ${count === 1 ? things.replace(/(?<!s)s$/, "") : things}`)
    .join(", ");
  return printable([...problems.map(formatProblem), totals].join("\n"));
}
