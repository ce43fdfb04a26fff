/** Reads a course folder: lessons/, graders/ and lessons/course.yaml. Nothing is registered anywhere. */
import type { Assignment } from "../progress/assignment";
import { contentsOf } from "./contents";
import { graderIds, type Grader } from "./graders";
import { withImages, type Images } from "./images/images";
import { layerOf, shownPath, type Layers } from "./layers";
import { checkLogo } from "./logo";
import { plain, type Highlight } from "./markdown/highlight";
import { installedVersions } from "./memory/course-memory";
import { PROCESS_MEMORY, type Inputs, type Memory } from "./memory/memory";
import { openCourse } from "./open";
import { interviewsOf, questionsOf, tasksOf, type Lesson } from "./parts";
import { complainInto, ID, ID_RULE, suggest, type Problem } from "./problem";
import type { Settings } from "./settings/settings";
import { strayProblems } from "./strays";
import { graderLoader, usedGraders } from "./used-graders";
import { checkPlayground, withLinksMended } from "./withheld";

export interface Course {
  dir: string;
  /** Where its files are: in `dir`, or in a course that it extends. */
  layers: Layers;
  settings: Settings;
  /** In course order. */
  lessons: Lesson[];
  /** Skipped lessons and drafts, of which nothing is published. */
  withheld: Lesson[];
  /** Those that the lessons use. */
  graders: Map<string, Grader>;
  /** In the order in which they fall due. */
  assignments: Assignment[];
  images: Images;
  problems: Problem[];
  /** Where the check and the build keep their results. */
  memory: Memory;
}

export interface LoadOptions {
  highlight?: Highlight;
  /** Include lessons marked `draft: true`. */
  drafts?: boolean;
  memory?: Memory;
  /** Is given the graders in the course's own folder before any lesson compiles. */
  onGrader?(grader: Grader, memory: Memory): void;
}

export async function loadCourse(dir: string, options: LoadOptions = {}): Promise<Course> {
  const { highlight = plain, drafts = false, memory = PROCESS_MEMORY } = options;
  const problems: Problem[] = [];
  const open = openCourse(dir, problems);
  const { layers, sources, settings } = open;
  const release = { dir, layers, settings, lessons: [] as Lesson[], withheld: [] as Lesson[] };
  if (open.baseMissing)
    return { ...release, graders: new Map(), assignments: [], images: new Map(), problems, memory };

  const graderOf = graderLoader(layers, memory);
  for (const id of options.onGrader ? graderIds([layers[0]]) : []) {
    const { grader } = graderOf(id);
    if (grader) options.onGrader?.(grader, memory);
  }

  const { lessons, withheld } = release;
  for (const { file, source, front, skipped, problems: own } of contentsOf(open, memory)) {
    const shown = !skipped && (drafts || !front.draft);
    if (shown) problems.push(...own);
    if (source === undefined) continue;
    const { values } = settings;
    const given = { values, highlight: shown ? highlight : plain };
    const inputs = (isPlain: boolean): Inputs => [
      "lesson",
      installedVersions(),
      isPlain,
      file,
      source,
      values,
    ];
    async function compile(): Promise<{ lesson: Lesson; found: Problem[] }> {
      const { compileLesson } = await import("./lesson");
      const found: Problem[] = [];
      return {
        lesson: await compileLesson(file, source!, given, complainInto(found, file)),
        found,
      };
    }
    // What a build has compiled serves a check, or the gradebook, as well.
    const built = memory.note<Awaited<ReturnType<typeof compile>>>(inputs(false)).read();
    const { lesson, found } =
      built ?? (await memory.recall(inputs(given.highlight === plain), compile));
    (shown ? lessons : withheld).push({
      ...lesson,
      id: front.id ?? lesson.id,
      module: front.module,
    });
    if (!shown) continue;
    for (const problem of [...found, ...namingProblems(lesson, settings)]) problems.push(problem);
  }
  if (lessons.every((lesson) => lesson.draft)) {
    sources[0].complain(
      "skip",
      "The course has no lesson that is not a draft or skipped. Release one, or add one with `karigor new lesson`.",
    );
  }

  problems.push(...layers.flatMap((layer) => strayProblems(layer)));
  findRepeatedIds(layers, lessons, problems);
  const graders = usedGraders(layers, lessons, withheld, problems, graderOf);
  checkPlayground(sources[0], [...lessons, ...withheld]);
  checkLogo(open);
  // Only a course that has dates pays for loading the library that reads them.
  const assignments =
    (settings.assignments ?? settings.timeZone)
      ? (await import("./assignments")).readAssignments(open, release)
      : [];
  const shown = await withImages({ layers, lessons: withLinksMended(release) }, problems, memory);
  return { ...release, ...shown, graders, assignments, problems, memory };
}

function namingProblems({ file, slug, module, lines }: Lesson, { modules }: Settings): Problem[] {
  const problems: Problem[] = [];
  const complain = complainInto(problems, file);
  if (!ID.test(slug))
    complain(1, `The file's name becomes its address. Rename it to NN-slug.md, with ${ID_RULE}.`);
  if (module !== undefined && !Object.hasOwn(modules, module)) {
    complain(
      lines.module ?? 1,
      `Module "${module}" is not under "modules" in course.yaml. ${suggest(module, Object.keys(modules))}`,
    );
  }
  return problems;
}

function findRepeatedIds(layers: Layers, lessons: Lesson[], problems: Problem[]): void {
  const first = new Map<string, string>();
  function claim(what: string, file: string, line: number, fix: string): boolean {
    const earlier = first.get(what);
    if (earlier)
      problems.push({ file, line, message: `The ${what} is already used at ${earlier}. ${fix}` });
    else first.set(what, `${shownPath(layers, file)}:${line}`);
    return !earlier;
  }
  // A base's lessons claim first, so that the problem is in a file that the instructor can change.
  const depth = ({ file }: Lesson): number => layers.indexOf(layerOf(layers, file));
  for (const lesson of lessons.toSorted((a, b) => depth(b) - depth(a))) {
    const { file, slug } = lesson;
    if (claim(`address "${slug}"`, file, 1, "Rename the file.")) {
      claim(
        `lesson id "${lesson.id}"`,
        file,
        lesson.lines.id ?? 1,
        'Give this lesson another "id".',
      );
    }
    for (const { id, line } of tasksOf(lesson))
      claim(`exercise "${id}"`, file, line, "An exercise stands in one place.");
    for (const { id, line } of questionsOf(lesson))
      claim(`question id "${id}"`, file, line, "Give this one another id.");
    for (const { id, line } of interviewsOf(lesson))
      claim(`interview id "${id}"`, file, line, "Give this one another id.");
    for (const { id, line } of lesson.headings)
      claim(
        `heading id "#${id}" of ${shownPath(layers, file)}`,
        file,
        line,
        "Give this one another id.",
      );
  }
}
