/** What the files that are given on the page do to the class that it holds. */
import { say } from "../../../../base/wording";
import { ownFaultText, refusalText } from "../../../../i18n";
import { collect } from "../reading/collect";
import { sourceOfFile } from "../reading/dropped";
import { isTable, isZip, type Source } from "../reading/sources";
import { withRoster } from "../roster/held";
import { openRoster } from "../roster/read";
import { joinClasses } from "../saved/join";
import { isOwnFile, openOwnFile } from "../saved/own-files";
import { hasClass, markUnsaved, withFiles, type SavedClass } from "../saved/saved-class";
import { givenRoster } from "./roster/given";

/** It could change marks, and a student could have sent it, so the instructor is asked first. */
export interface Offer {
  kind: "own" | "roster";
  file: File;
}

export interface Taken {
  notice?: string;
  offers?: Offer[];
}

export interface Intake {
  /** Changed in place, since a comment may be typed while files are read. */
  held: SavedClass;
  course: string;
  /** Throws to stop the reading. */
  progress(done: number): void;
}

export async function takeFiles(sources: Source[], intake: Intake): Promise<Taken> {
  const loose = sources.filter(({ name }) => !isZip(name));
  // A student's files do not come as one CSV, alone or beside zips.
  const roster = loose.length === 1 && isTable(loose[0]!.name) && (await fileAt(loose[0]!));
  if (roster) {
    await takeHandIns(
      sources.filter(({ name }) => isZip(name)),
      intake,
    );
    return takeRoster(roster, intake);
  }
  const offers = await Promise.all(sources.map(offerAt));
  const others = sources.filter((_, at) => !offers[at]);
  return { ...(await takeHandIns(others, intake)), offers: offers.flatMap((each) => each ?? []) };
}

/** Unless it is the instructor's, it is a student's file like any other. */
export function takeOffer({ kind, file }: Offer, isOwn: boolean, intake: Intake): Promise<Taken> {
  if (!isOwn) return takeHandIns([sourceOfFile(file)], intake);
  return kind === "roster" ? takeRoster(file, intake) : takeOwnFile(file, intake);
}

/** A spreadsheet among the files is told of once, and is not held against the class as a refused file. */
async function takeHandIns(sources: Source[], { held, course, progress }: Intake): Promise<Taken> {
  const found = await collect(sources, course, progress);
  progress(found.length);
  const tables = found.filter((item) => "refusal" in item && item.refusal.reason === "table");
  held.batches = withFiles(
    held,
    found.filter((item) => !tables.includes(item)),
  );
  const names = tables.map(({ file }) => file).join(", ");
  return { notice: tables[0] && `${names}: ${refusalText.table()}` };
}

async function takeRoster(file: File, { held }: Intake): Promise<Taken> {
  const assignment = held.view?.assignment ?? "";
  const given = await givenRoster(file, assignment, held.decisions);
  if (typeof given === "string") return { notice: given };
  held.decisions = withRoster(held.decisions, assignment, given);
  markUnsaved(held);
  return {};
}

async function takeOwnFile(file: File, { held, course }: Intake): Promise<Taken> {
  const opened = await openOwnFile(file, course).catch(() => ({ fault: "notOwn" }) as const);
  if ("fault" in opened) return { notice: say(ownFaultText, "fault", opened) };
  if ("saved" in opened) {
    if (hasClass(held)) markUnsaved(held);
    const { held: joined, ...losses } = joinClasses(held, opened.saved, opened.saved);
    Object.assign(held, joined, { view: { ...held.view, losses } });
  } else Object.assign(held, opened);
  return {};
}

/** Only one that was given by itself: inside a zip or a folder it is refused. */
async function fileAt(source: Source): Promise<File | undefined> {
  const file = "read" in source ? await source.read() : undefined;
  return file instanceof File ? file : undefined;
}

async function offerAt(source: Source): Promise<Offer | undefined> {
  const file = await fileAt(source);
  try {
    if (file && (await isOwnFile(file))) return { kind: "own", file };
    if (file && isTable(file.name) && typeof (await openRoster(file)) === "string")
      return { kind: "roster", file };
  } catch {
    // Reading it as a hand-in will say why it cannot be read.
  }
}
