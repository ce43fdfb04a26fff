/** What reading a class's files leaves. Marking needs only this, and never goes back to a file. */
import { digest } from "../../../../base/digest";
import type { HandIn } from "../../hand-in/hand-in";
import type { Refusal } from "../../hand-in/refusal";
import { studentKey } from "../../hand-in/student";

export interface Origin {
  /** Its path, through any zips. */
  file: string;
  /** The start of that path: the file, zip or folder that the instructor gave. */
  given: string;
}

export interface FoundHandIn extends Origin {
  handIn: HandIn;
  /** Equal for the same student's same work, whenever it was saved and however it travelled. */
  fingerprint: string;
}

export type Found =
  | FoundHandIn
  | (Origin & { refusal: Refusal })
  /** In a zip or a folder, and by its name not a hand-in. */
  | (Origin & { skipped: true });

export function foundHandIn(origin: Origin, handIn: HandIn): FoundHandIn {
  // A draft is usually the code that was submitted, and a class is held in memory: keep that text once.
  const { draft, pass, best } = handIn.work;
  for (const [id, version] of draft) {
    const submitted = (pass.get(id) ?? best.get(id))?.code;
    if (submitted === version.code) version.code = submitted;
  }
  return { ...origin, handIn, fingerprint: fingerprint(handIn) };
}

/**
 * A saved gradebook knows a nameless student by this, and it orders their rows. So it comes from the
 * records alone, and stays as it is when a later version adds a kind of record.
 */
function fingerprint({ student, work }: HandIn): string {
  const records = Object.entries(work).flatMap(([kind, byId]: [string, Map<string, object>]) =>
    [...byId].map(([id, record]) => [`${kind}:${id}`, record] as const),
  );
  const text = JSON.stringify(records.sort(([a], [b]) => (a < b ? -1 : 1)));
  return [studentKey(student), text.length, digest(text)].join();
}
