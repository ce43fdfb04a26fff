/** A saved gradebook on disk. */
import { existsSync, openAsBlob, renameSync, statSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { reviewLine } from "../../features/classroom/gradebook/assessment/reviews";
import { joinClasses } from "../../features/classroom/gradebook/saved/join";
import {
  gradebookFileText,
  isOwnFile,
  openOwnFile,
  type OwnFault,
} from "../../features/classroom/gradebook/saved/own-files";
import { emptyClass, type SavedClass } from "../../features/classroom/gradebook/saved/saved-class";
import { freshSeed } from "../../grading/verdict";
import { UsageError } from "../usage";

export interface BookOptions {
  book?: string;
  join?: string[];
  roster?: string | false;
}

export interface Opened {
  held: SavedClass;
  /** The paths that are left to read as students' files. */
  given: string[];
  /** What was lost in joining. */
  notes: string[];
}

/** The saved gradebook, or an empty one, with those of `--join` added to it. */
export async function openClass(
  paths: string[],
  course: string,
  { book, join = [], roster }: BookOptions,
): Promise<Opened> {
  // Only alone, since among other paths it could be one that a student forged.
  const alone = !book && paths.length === 1 && (await isOwnPath(paths[0]!));
  const saved = alone ? paths[0] : book;
  let held = saved && existsSync(saved) ? await readBook(saved, course) : undefined;
  const notes: string[] = [];
  for (const path of join) {
    const other = await readBook(path, course);
    const ours = held ?? emptyClass(other.seed);
    const { replaced, otherSections, ...joined } = joinClasses(ours, other, ours);
    held = joined.held;
    for (const review of replaced)
      notes.push(`Replaced by a later one in joining: ${reviewLine(review)}`);
    for (const file of otherSections)
      notes.push(
        `${file} is another section's roster, and was left out. Fill in its worksheet from ${path}.`,
      );
  }
  held ??= emptyClass(freshSeed());
  const named = new Set([book, roster, ...join].flatMap((path) => (path ? resolve(path) : [])));
  return {
    held,
    given: alone ? [] : paths.filter((path) => !named.has(resolve(path))),
    notes,
  };
}

async function isOwnPath(path: string): Promise<boolean> {
  return existsSync(path) && statSync(path).isFile() && isOwnFile(await openAsBlob(path));
}

async function readBook(path: string, course: string): Promise<SavedClass> {
  if (!existsSync(path)) throw new UsageError(`There is no gradebook at ${path}.`);
  const opened = (await isOwnPath(path))
    ? await openOwnFile(await openAsBlob(path), course)
    : undefined;
  if (opened && "saved" in opened) return opened.saved;
  throw new UsageError(
    `${path} ${faultText(opened && "fault" in opened ? opened : { fault: "notOwn" })}`,
  );
}

/** Beside it first, so that a full disk cannot cost the term's marks. */
export function writeBook(path: string, course: string, held: SavedClass): void {
  const draft = `${path}.${process.pid}.tmp`;
  writeFileSync(draft, gradebookFileText(course, held), { mode: 0o600 });
  renameSync(draft, path);
}

function faultText(fault: OwnFault): string {
  switch (fault.fault) {
    case "notOwn":
      return "is not a saved gradebook. Give one, or a new name such as term.gradebook.json.";
    case "tooBig":
      return `is over ${fault.megabytes} MB, the limit for a saved gradebook.`;
    case "damaged":
      return `is ${fault.field ? `damaged at ${fault.field}` : "damaged or cut short"}. Use an earlier copy.`;
    case "newer":
      return `is in format version ${fault.version}. Update karigor to open it.`;
    case "foreign":
      return `is the gradebook of another course, "${fault.course}". Run this in that course's folder.`;
  }
}
