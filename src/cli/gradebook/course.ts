import { loadCourse, type Course } from "../../course/course";
import { shownProblems } from "../../course/layers";
import { courseMemory } from "../../course/memory/course-memory";
import { formatProblem } from "../../course/problem";
import type { PrivateTests } from "../../features/classroom/gradebook/marking/regrade";
import { courseOrBundled, UsageError } from "../usage";

/** The build has proved the published tests. Nothing need have run the private ones, which git ignores. */
export async function courseToMark({ privateTests } = { privateTests: true }): Promise<Course> {
  const dir = courseOrBundled();
  const course = await loadCourse(dir, { memory: courseMemory(dir) });
  let problems = shownProblems(course.layers, course.problems);
  const unpublished = privateTests ? [...privateTestsOf(course).keys()] : [];
  if (problems.length === 0 && unpublished.length > 0) {
    const checker = (await import("../check/check")).startChecker();
    ({ problems } = await checker.check(course, unpublished).finally(checker.close));
    problems = problems.filter(({ file }) => /(?:^|\/)graders\//.test(file));
  }
  if (problems.length === 0) return course;
  throw new UsageError(
    `A course with problems cannot mark a class.\n${problems.map(formatProblem).join("\n")}`,
  );
}

export function privateTestsOf({ graders }: Course): PrivateTests {
  return new Map(
    [...graders].flatMap(([id, grader]) => (grader.private ? [[id, grader.private.tests]] : [])),
  );
}
