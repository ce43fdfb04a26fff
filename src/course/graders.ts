/** The folders under graders/. */
import { readCourseFile } from "./files";
import { modulesOf, scriptOf } from "./imports/modules";
import { withImported, type Sources } from "./imports/sources";
import { namesIn, type Layers } from "./layers";
import { PROCESS_MEMORY } from "./memory/memory";
import { isMeantAsPrivateTests, isPrivate } from "./private-files";
import { ID, ID_RULE, type Problem } from "./problem";
import { revisionOf } from "./revision/revision";

export interface Grader {
  id: string;
  /** The text of each .ts file in the folder, by its name in lower case. None is private. */
  files: Record<string, string>;
  /** Those files, and the shared ones that they import. */
  sources: Sources;
  starter: string;
  solution: string;
  /** tests.ts and what it imports, ready for a sandbox. */
  tests: string;
  /** Changes when what the tests check does. */
  readonly revision: string;
  /** private.ts, which only the check and marking may read. `sources` has the public ones too. */
  private?: { sources: Sources; tests: string };
}

const REQUIRED = ["starter.ts", "solution.ts", "tests.ts"];

/** A folder with none of an exercise's files holds what graders share. */
export function graderIds(layers: Layers): string[] {
  return namesIn(layers, "graders").filter((id) =>
    namesIn(layers, `graders/${id}`).some((name) => REQUIRED.includes(name.toLowerCase())),
  );
}

/** Undefined, with the reasons in `problems`, when the folder cannot grade. */
export function loadGrader(
  layers: Layers,
  id: string,
  problems: Problem[],
  memory = PROCESS_MEMORY,
): Grader | undefined {
  const before = problems.length;
  const complain = (name: string, message: string): void =>
    void problems.push({ file: `graders/${id}/${name}`, line: 1, message });
  if (!ID.test(id))
    complain("tests.ts", `A grader's folder is named with ${ID_RULE}. Rename "${id}".`);

  const all = namesIn(layers, `graders/${id}`);
  const names = all.filter((name) => /\.ts$/i.test(name));
  const hasPrivate = names.some((name) => name.toLowerCase() === "private.ts");
  for (const name of all.filter(
    (each) => isMeantAsPrivateTests(each) && !(hasPrivate && isPrivate(each)),
  ))
    complain(
      name,
      "Private tests are read only from private.ts, so these would mark nobody. Move them there.",
    );
  const files: Record<string, string> = {};
  for (const name of names.filter((each) => !isPrivate(each))) {
    files[name.toLowerCase()] = readCourseFile(layers, `graders/${id}/${name}`, problems) ?? "";
  }
  for (const name of REQUIRED.filter((each) => !(each in files))) {
    complain(name, `This file is missing. A grader needs ${REQUIRED.join(", ")}.`);
  }
  const { "starter.ts": starter = "", "solution.ts": solution = "" } = files;
  const own = Object.entries(files).map(([name, text]) => [`graders/${id}/${name}`, text]);
  const sources = withImported(layers, Object.fromEntries(own), problems);
  if (problems.length > before) return undefined;
  const entry = `graders/${id}/tests.ts`;
  const { tests, unlinked } = memory.recall(["tests", entry, sources], () => {
    const unlinked: Problem[] = [];
    return { tests: scriptOf(modulesOf(entry, sources, unlinked, memory)), unlinked };
  });
  problems.push(...unlinked);
  if (unlinked.length > 0) return undefined;
  return {
    ...{ id, files, sources, starter, solution, tests },
    private: hasPrivate
      ? loadPrivate(layers, id, names.filter(isPrivate), sources, problems)
      : undefined,
    // Grading and checking have no use for it.
    get revision() {
      return memory.recall(["revision", tests], () => revisionOf(modulesOf(entry, sources, [])));
    },
  };
}

function loadPrivate(
  layers: Layers,
  id: string,
  names: string[],
  shared: Sources,
  problems: Problem[],
): Grader["private"] {
  const before = problems.length;
  const own = names.map((name) => [
    `graders/${id}/${name.toLowerCase()}`,
    readCourseFile(layers, `graders/${id}/${name}`, problems) ?? "",
  ]);
  const sources = withImported(layers, { ...shared, ...Object.fromEntries(own) }, problems);
  const tests = scriptOf(modulesOf(`graders/${id}/private.ts`, sources, problems));
  return problems.length > before ? undefined : { sources, tests };
}
