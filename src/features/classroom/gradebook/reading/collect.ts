/** A class's files, folders and zips to the hand-ins in them. A bad file costs only itself. */
import { groupBy } from "../../../../base/group-by";
import { release } from "../../../../base/release";
import { sum } from "../../../../base/sum";
import { clip } from "../../../../base/text";
import { LIMITS } from "../../hand-in/limits";
import { openFile } from "../../hand-in/open";
import { isRefusal, unreadable, type Refusal } from "../../hand-in/refusal";
import { foundHandIn, type Found, type Origin } from "./found";
import { naturally } from "../students/order";
import {
  filesInFolder,
  isTable,
  isZip,
  listingOf,
  type FileSource,
  type Listing,
  type Source,
} from "./sources";
import { filesInZip, zipRefusal } from "./zip";

/** `progress` may throw, to stop the reading. */
export async function collect(
  sources: Source[],
  course: string,
  progress: (done: number) => void = () => {},
): Promise<Found[]> {
  const found: Found[] = [];
  const left = { bytes: LIMITS.classBytes, files: LIMITS.files };
  const add = (item: Found): void => progress(found.push(item));
  const refuse = (origin: Origin, refusal: Refusal): void => add({ ...origin, refusal });

  /** `depth` counts the zips around it. */
  async function open(source: FileSource, origin: Origin, depth: number): Promise<void> {
    const content = refusalBySize(source, depth) ?? (await source.read().catch(unreadable));
    if (isRefusal(content)) return refuse(origin, content);
    if (isZip(source.name))
      return openAll(await listingOf(filesInZip(content)).catch(zipRefusal), origin, depth + 1);

    const { found: opened, unpacked } = await openFile(source.name, content, course);
    if (depth > 0 && content instanceof Uint8Array) release(content);
    if (unpacked > left.bytes) return refuse(origin, { reason: "classTooBig" });
    if (opened.length - 1 > left.files) return refuse(origin, { reason: "tooMany" });
    left.bytes -= unpacked;
    left.files -= opened.length - 1;
    for (const [index, each] of opened.entries()) {
      const at = opened.length > 1 ? { ...origin, file: `${origin.file} #${index + 1}` } : origin;
      if (!isRefusal(each)) add(foundHandIn(at, each));
      else if (each.reason === "notHandIn" && isTable(source.name)) refuse(at, { reason: "table" });
      else refuse(at, each);
    }
  }

  /** Pays in advance, so that a zip among the files cannot use up what the others need. */
  function afford(files: FileSource[], depth: number): Refusal | undefined {
    const bytes = cost(files, depth);
    if (bytes > left.bytes) return { reason: depth > 0 ? "zipTooBig" : "classTooBig" };
    if (files.length > left.files) return { reason: "tooMany" };
    left.bytes -= bytes;
    left.files -= files.length;
    return undefined;
  }

  async function openAll(listing: Listing | Refusal, origin: Origin, depth: number): Promise<void> {
    if (isRefusal(listing)) return refuse(origin, listing);
    if (depth > 1 && cost(listing.wanted, depth) > LIMITS.innerZipBytes)
      return refuse(origin, { reason: "zipTooBig" });
    if (depth > 0 && listing.wanted.length === 0) refuse(origin, { reason: "zipEmpty" });
    for (const name of listing.skipped) add({ ...inside(origin, name), skipped: true });

    // The lightest first, so that it is the student with a whole project in their folder who is refused.
    const weight = (files: FileSource[]): number =>
      files.length / LIMITS.files + cost(files, depth) / LIMITS.classBytes;
    const folders = [...byFolder(listing.wanted)]
      .map(([name, files]) => ({ name, files, weight: weight(files) }))
      .sort((a, b) => a.weight - b.weight);
    const paid = folders.filter(({ name, files }) => {
      const refusal = afford(files, depth);
      if (refusal) refuse(inside(origin, name), refusal);
      return !refusal;
    });
    for (const file of paid.flatMap(({ files }) => files))
      await open(file, inside(origin, file.name), depth);
  }

  for (const source of [...sources].sort(byName)) {
    const given = "list" in source ? folderName(source.name) : source.name;
    const origin = { file: given, given };
    if ("skipped" in source) add({ ...origin, skipped: true });
    else if ("list" in source) {
      const listing = await listingOf(filesInFolder(source)).catch(unreadable);
      await openAll(listing, origin, 0);
    } else {
      const refusal = afford([source], 0);
      if (refusal) refuse(origin, refusal);
      else await open(source, origin, 0);
    }
  }
  return found;
}

const byName = (a: Source, b: Source): number => naturally(a.name, b.name);

function inside({ file, given }: Origin, name: string): Origin {
  const path = [file, clip(name.replace(/\p{Cc}/gu, " "), 300)];
  return { file: path.filter((part) => part !== "").join("/"), given };
}

/** As it starts its files' paths: `./late/` is `late`. */
function folderName(name: string): string {
  return name.replace(/^\.(?:[\\/]|$)|[\\/]$/g, "");
}

/** By the first folder in which their paths differ: the student's, under any folder for the whole class. */
function byFolder(files: FileSource[]): Map<string, FileSource[]> {
  const paths = files.map(({ name }) => name.split("/").slice(0, -1));
  const [first = []] = paths;
  let shared = 0;
  while (shared < first.length && paths.every((path) => path[shared] === first[shared])) shared++;
  return groupBy([...files].sort(byName), ({ name }) =>
    name
      .split("/")
      .slice(0, -1)
      .slice(0, shared + 1)
      .join("/"),
  );
}

/** What reading them would cost. An oversized file is refused unread, and a zip on disk stays there. */
function cost(files: FileSource[], depth: number): number {
  return sum(files, (file) =>
    refusalBySize(file, depth) || (depth === 0 && isZip(file.name)) ? 0 : file.size,
  );
}

function refusalBySize({ name, size }: FileSource, depth: number): Refusal | undefined {
  if (!isZip(name)) return size > LIMITS.fileBytes ? { reason: "tooBig" } : undefined;
  if (depth >= LIMITS.zipDepth) return { reason: "zipTooDeep" };
  return depth > 0 && size > LIMITS.innerZipBytes ? { reason: "zipTooBig" } : undefined;
}
