/** All that a gradebook is made again from, as plain JSON in parts. The marks are derived, never stored. */
import { digest } from "../../../../base/digest";
import { handInJson, parseHandIn, type HandIn } from "../../hand-in/hand-in";
import { isRefusal } from "../../hand-in/refusal";
import { NO_DECISIONS, type Decisions } from "../assessment/decisions";
import type { Review } from "../assessment/reviews";
import type { PrivateTests, Results } from "../marking/regrade";
import type { Result } from "../marking/result";
import { foundHandIn, type Found, type FoundHandIn, type Origin } from "../reading/found";
import { uniqueId, type StoredPart } from "./tab-store";

const VERSION = 2;
/** Few enough to write without holding up the page, and for the text to be freed at once. */
const BATCH_FILES = 4;

/** It never changes, so a late file costs the writing of only its own. */
export interface Batch {
  id: string;
  found: Found[];
}

export interface SavedClass {
  seed: number;
  batches: Batch[];
  results: Results;
  privateTests: PrivateTests;
  decisions: Decisions;
  /** The page's alone, so that a reload finds it as it was. */
  view?: View;
}

export interface View {
  assignment?: string;
  /** There are decisions that no saved file holds. */
  unsaved?: boolean;
  /** Of opening the last gradebook, until the instructor has read them. */
  losses?: Losses;
}

export interface Losses {
  /** The comments and marks of either side that gave way to later ones. */
  replaced: Review[];
  /** The files of their rosters that list another section. An assignment has one roster, and ours stays. */
  otherSections: string[];
}

/** A hand-in rests in its own format, which every later version opens. */
export type SavedFile = Exclude<Found, FoundHandIn> | (Origin & { text: string });

type SavedPart =
  | { version: number; seed: number }
  | { files: SavedFile[] }
  | { tests: string; results: [hash: string, Result][] }
  | { privateTests: [exercise: string, tests: string][] }
  | { decisions: Decisions; view?: View };

export function batchesOf(found: Found[]): Batch[] {
  return Array.from({ length: Math.ceil(found.length / BATCH_FILES) }, (_, at) => ({
    id: uniqueId(),
    found: found.slice(at * BATCH_FILES, (at + 1) * BATCH_FILES),
  }));
}

export function emptyClass(seed: number): SavedClass {
  return {
    seed,
    batches: [],
    results: new Map(),
    privateTests: new Map(),
    decisions: NO_DECISIONS,
  };
}

export const foundIn = ({ batches }: SavedClass): Found[] => batches.flatMap(({ found }) => found);

/** A file that is given again, as in a second download of the class, is not held twice. */
export function withFiles(held: SavedClass, found: Found[]): Batch[] {
  const identity = (item: Found): string =>
    JSON.stringify(
      "handIn" in item
        ? [item.file, item.fingerprint, item.handIn.savedAt, item.handIn.student]
        : [item.file, "refusal" in item && item.refusal],
    );
  const known = new Set(foundIn(held).map(identity));
  return [...held.batches, ...batchesOf(found.filter((item) => !known.has(identity(item))))];
}

export function hasClass({ batches, decisions }: SavedClass): boolean {
  return batches.length > 0 || !!decisions.rosters?.length;
}

export function markUnsaved(held: SavedClass): void {
  held.view = { ...held.view, unsaved: true };
}

export function savedFile(item: Found, textOf: (handIn: HandIn) => string): SavedFile {
  return "handIn" in item
    ? { file: item.file, given: item.given, text: textOf(item.handIn) }
    : item;
}

export function openedFile(item: SavedFile, course: string): Found {
  if (!("text" in item)) return item;
  const { text, ...origin } = item;
  const handIn = parseHandIn(text, course);
  return isRefusal(handIn) ? { ...origin, refusal: handIn } : foundHandIn(origin, handIn);
}

export function partsOf({
  seed,
  batches,
  results,
  privateTests,
  decisions,
  view,
}: SavedClass): StoredPart[] {
  const part = (id: string, value: () => SavedPart): StoredPart => ({ id, value });
  const small = (value: SavedPart): StoredPart => part(digest(JSON.stringify(value)), () => value);
  return [
    small({ version: VERSION, seed }),
    small({ privateTests: [...privateTests] }),
    small({ decisions, view }),
    ...batches.map(({ id, found }) =>
      part(id, () => ({ files: found.map((item) => savedFile(item, handInJson)) })),
    ),
    ...[...results].map(([tests, byHash]) =>
      part(`${seed} ${tests} ${byHash.size}`, () => ({ tests, results: [...byHash] })),
    ),
  ];
}

export function classOf(
  parts: { id: string; value: unknown }[],
  course: string,
): SavedClass | undefined {
  let saved: SavedClass | undefined;
  for (const { id, value } of parts as { id: string; value: SavedPart }[]) {
    if ("version" in value && value.version === VERSION) saved = emptyClass(value.seed);
    if (!saved) return undefined;
    if ("files" in value)
      saved.batches.push({ id, found: value.files.map((item) => openedFile(item, course)) });
    else if ("tests" in value) saved.results.set(value.tests, new Map(value.results));
    else if ("privateTests" in value) saved.privateTests = new Map(value.privateTests);
    else if ("decisions" in value) Object.assign(saved, value);
  }
  return saved;
}
