import type { Course } from "../../course/course";
import { lessonOutline } from "../../course/outline";
import { tasksOf, textOf, type Lesson, type LessonPart } from "../../course/parts";
import { lessonText } from "../../i18n";
import { viewOf } from "../../ui/question/views";
import { blocksFile, solutionFile, testsFile } from "../data-files";
import { SHUFFLE_NOW } from "../early-shuffle";
import { html, type Island } from "../render";
import { assignedNote } from "./assigned-note";
import LessonPage from "./LessonPage.svelte";
import type { Needs, Page } from "./pages";
import { reportLink } from "./report-link";

export function lessonPage(course: Course, lesson: Lesson, index: number): Page {
  const { lessons } = course;
  return {
    path: `lessons/${lesson.slug}/`,
    title: lesson.title,
    description: lesson.summary,
    needs: () => needsOf(course, lesson),
    async main(island) {
      const outline = lessonOutline(course, lesson);
      // Islands are numbered as they are asked for, so none may wait for its data.
      const blocks = await Promise.all(
        lesson.parts.map((part) =>
          part.kind === "exercise" ? blocksFile(course, part) : undefined,
        ),
      );
      const parts = lesson.parts.map((part, at) =>
        partHtml(course, part, island, blocks[at]?.path),
      );
      // The end of a lesson counts XP, and has no use for the questions' words.
      const questions = outline.questions.map((question) => ({ ...question, gist: "" }));
      const complete = island("Complete", { lesson: { ...outline, questions } });
      return html(LessonPage, {
        lesson,
        place: [outline.module, lessonText.place(index + 1, lessons.length)]
          .filter(Boolean)
          .join(" · "),
        assignments: course.assignments.filter(({ items }) =>
          items.some(({ slug }) => slug === lesson.slug),
        ),
        report: reportLink(course.settings, lesson),
        previous: lessons[index - 1],
        next: lessons[index + 1],
        html: (await Promise.all([...parts, complete, island("Reminder", {})])).join(""),
      });
    },
  };
}

function needsOf({ graders }: Course, lesson: Lesson): Needs {
  const tests = tasksOf(lesson)
    .flatMap(({ id }) => graders.get(id) ?? [])
    .map((grader) => testsFile(grader).path);
  const images = lesson.links.filter(({ image }) => image).map(({ path }) => path);
  const sandbox = lesson.parts.some(({ kind }) => kind === "exercise" || kind === "example");
  return {
    files: [...tests, ...images],
    components: [
      ...(tests.length > 0 ? ["Diff"] : []),
      ...(sandbox ? ["VerdictView", "Details", "quotes"] : []),
    ],
    sandbox,
  };
}

async function partHtml(
  course: Course,
  part: LessonPart,
  island: Island,
  blocksPath?: string,
): Promise<string> {
  switch (part.kind) {
    case "html":
      return part.html;
    case "diagram":
      return island("Trace", { trace: part.trace, title: part.title || undefined });
    case "example":
      return island("Example", { id: part.id, code: part.code, html: part.html });
    case "quiz":
    case "predict": {
      const question = { ...part, html: assignedNote(course.assignments, part) + part.html };
      return (await island(viewOf(part.form), { question })) + SHUFFLE_NOW;
    }
    case "exercise": {
      const { id, level, titleHtml, stepsHtml, hintsHtml, hintPlaces, rules } = part;
      const grader = course.graders.get(id);
      // Only the dev server gets here without one, and it shows the problem.
      if (!grader) return part.html;
      const { starter, revision } = grader;
      const words = {
        title: textOf(titleHtml),
        titleHtml,
        stepsHtml: stepsHtml.with(0, assignedNote(course.assignments, part) + stepsHtml[0]),
        steps: stepsHtml.map((_, step) =>
          rules.flatMap((rule) => (rule.step === step ? rule.id : [])),
        ),
        hints: hintsHtml.map((html, index) => ({ html, places: hintPlaces[index] ?? [] })),
      };
      return island("Exercise", {
        id,
        level,
        xp: part.xp,
        starter,
        tests: testsFile(grader).path,
        revision,
        solutionPath: solutionFile(course, grader)?.path,
        blocksPath,
        ...words,
      });
    }
  }
}
