/** The instructor's own two files, a saved gradebook and the private tests, which docs/formats.md describes. */
import * as v from "valibot";
import { MB, megabytes } from "../../../../base/megabytes";
import { isObject } from "../../../../base/objects";
import { decodeUtf8 } from "../../../../base/text";
import { isInstructorsFile } from "../../../../course/private-files";
import { refusalText } from "../../../../i18n";
import { pathOf } from "../../hand-in/hand-in";
import type { Refusal } from "../../hand-in/refusal";
import { oneLine } from "../../hand-in/student";
import { DECISIONS } from "../assessment/decisions";
import type { PrivateTests } from "../marking/regrade";
import { RESULT } from "../marking/result";
import type { Found } from "../reading/found";
import { byId } from "./by-id";
import { handInText } from "../../hand-in/hand-in";
import { batchesOf, foundIn, openedFile, savedFile, type SavedClass } from "./saved-class";

const VERSION = 1;
const [GRADEBOOK, PRIVATE_TESTS] = ["karigor-gradebook", "karigor-private-tests"];
/** Over what a class at the limits saves to, and under the longest string that JavaScript holds. */
const MAX_OWN_BYTES = 500 * MB;

const TESTS = v.object({ privateTests: byId(v.string()) });
const origin = { file: v.string(), given: v.string() };
const refusal = v.custom<Refusal>(
  (value) => isObject(value) && Object.hasOwn(refusalText, String(value.reason)),
);
const BOOK = v.object({
  ...TESTS.entries,
  seed: v.pipe(v.number(), v.safeInteger()),
  decisions: DECISIONS,
  files: v.array(
    v.union([
      v.object({ ...origin, text: v.string() }),
      v.object({ ...origin, refusal }),
      v.object({ ...origin, skipped: v.literal(true) }),
    ]),
  ),
  results: byId(v.array(v.tuple([v.string(), RESULT]))),
});

function fileText(format: string, course: string, privateTests: PrivateTests, more = {}): string {
  return `${JSON.stringify({ format, version: VERSION, course, privateTests: Object.fromEntries(privateTests), ...more })}\n`;
}

export function privateTestsText(course: string, privateTests: PrivateTests): string {
  return fileText(PRIVATE_TESTS, course, privateTests);
}

export function gradebookFileText(course: string, held: SavedClass): string {
  const { seed, decisions, results, privateTests } = held;
  return fileText(GRADEBOOK, course, privateTests, {
    ...{
      seed,
      decisions,
      files: foundIn(held)
        .filter(isWorthSaving)
        .map((item) => savedFile(item, handInText)),
    },
    results: Object.fromEntries([...results].map(([tests, byHash]) => [tests, [...byHash]])),
  });
}

/** A mistyped path, or the instructor's own file given by a slip, would be reported all term. */
function isWorthSaving(item: Found): boolean {
  return !(
    "refusal" in item && ["unreadable", "instructors", "table"].includes(item.refusal.reason)
  );
}

export type OwnFault =
  | { fault: "notOwn" }
  | { fault: "tooBig"; megabytes: number }
  | { fault: "damaged"; field: string }
  | { fault: "newer"; version: number }
  | { fault: "foreign"; course: string };

export async function isOwnFile(file: Blob): Promise<boolean> {
  return isInstructorsFile(await file.slice(0, 200).text());
}

export async function openOwnFile(
  content: Blob,
  course: string,
): Promise<{ saved: SavedClass } | { privateTests: PrivateTests } | OwnFault> {
  if (!(await isOwnFile(content))) return { fault: "notOwn" };
  if (content.size > MAX_OWN_BYTES) return { fault: "tooBig", megabytes: megabytes(MAX_OWN_BYTES) };
  const text = decodeUtf8(await content.arrayBuffer());
  let file: { format: string; version?: unknown; course?: unknown };
  try {
    file = JSON.parse(text ?? "") as typeof file;
  } catch {
    return { fault: "damaged", field: "" };
  }
  const { version } = file;
  if (typeof version === "number" && version > VERSION) return { fault: "newer", version };
  if (version !== VERSION) return { fault: "damaged", field: "version" };
  if (file.course !== course) return { fault: "foreign", course: oneLine(String(file.course)) };
  const parsed = v.safeParse(file.format === GRADEBOOK ? BOOK : TESTS, file, { abortEarly: true });
  if (!parsed.success) return { fault: "damaged", field: oneLine(pathOf(parsed.issues).join(".")) };

  const privateTests = new Map(Object.entries(parsed.output.privateTests));
  if (file.format !== GRADEBOOK) return { privateTests };
  const { seed, decisions, files, results } = parsed.output as v.InferOutput<typeof BOOK>;
  return {
    saved: {
      ...{ seed, decisions, privateTests },
      batches: batchesOf(files.map((item) => openedFile(item, course))),
      results: new Map(Object.entries(results).map(([tests, byHash]) => [tests, new Map(byHash)])),
    },
  };
}
