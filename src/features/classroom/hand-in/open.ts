/** Finds the hand-ins in a file or in pasted text, whatever has been put around them. */
import { decodeUtf8 } from "../../../base/text";
import { isInstructorsFile } from "../../../course/private-files";
import { enclosedIn, withoutMarkup } from "./enclosed";
import { mentionsFormat, parseHandIn, type HandIn } from "./hand-in";
import { LIMITS } from "./limits";
import { unpack } from "./packed";
import { isRefusal, unreadable, type Refusal } from "./refusal";
import { oneLine } from "./student";

/** A file on disk stays a Blob. Bytes are not made into one, as a browser is slow to free those. */
export type Content = Blob | Uint8Array;

export interface Opened {
  /** Never empty. An exported chat may hold a whole class. */
  found: (HandIn | Refusal)[];
  /** How many bytes packed text expanded to. */
  unpacked: number;
}

const refused = (refusal: Refusal): Opened => ({ found: [refusal], unpacked: 0 });

export async function openFile(name: string, content: Content, course: string): Promise<Opened> {
  const onDisk = content instanceof Blob;
  if ((onDisk ? content.size : content.length) > LIMITS.fileBytes)
    return refused({ reason: "tooBig" });
  let bytes: Uint8Array | ArrayBuffer;
  try {
    bytes = onDisk ? await content.arrayBuffer() : content;
  } catch (error) {
    return refused(unreadable(error));
  }
  const text = decodeUtf8(bytes);
  if (text === undefined)
    return refused({ reason: mayHoldHandIn(name) && isReencoded(bytes) ? "notUtf8" : "notHandIn" });
  return openText(/\.html?$/i.test(name) ? withoutMarkup(text) : text, course);
}

/** A hand-in is ASCII, which UTF-16 only pads with zeros. A project's binaries and notes are none. */
function isReencoded(bytes: Uint8Array | ArrayBuffer): boolean {
  const text = new TextDecoder().decode(bytes).replaceAll("\0", "");
  return mentionsFormat(text) || text.includes("[karigor:");
}

/** By its name alone, so that a zip's pictures and videos are never unzipped. */
export function mayHoldHandIn(name: string): boolean {
  return /\.(?:txt|text|json|md|html?)$/i.test(name) || !/\.[a-z][a-z\d]{0,4}$/i.test(name);
}

export async function openText(text: string, course: string): Promise<Opened> {
  if (text.length > LIMITS.fileBytes) return refused({ reason: "tooBig" });
  if (text.trim() === "") return refused({ reason: "empty" });
  // Among a class's files it may be a student's forgery.
  if (isInstructorsFile(text)) return refused({ reason: "instructors" });
  const opened: Opened = { found: [], unpacked: 0 };
  for (const piece of enclosedIn(text)) {
    if (opened.found.length === LIMITS.files) return refused({ reason: "tooMany" });
    const json = "packed" in piece ? await unpackNext(piece.packed, opened) : piece.json;
    const read = typeof json === "string" ? parseHandIn(json, course) : json;
    opened.found.push(isRefusal(read) ? placed(read, piece.before) : read);
  }
  if (opened.found.length > 0) return opened;
  return refused({ reason: mentionsFormat(text) ? "damaged" : "notHandIn" });
}

/** A chat names the sender on the message's line or, exported as a page, on the line above. */
function placed(refusal: Refusal, before: string): Refusal {
  const words = before.trimEnd();
  const follows = oneLine(words.slice(words.lastIndexOf("\n") + 1));
  return follows ? { ...refusal, follows } : refusal;
}

async function unpackNext(body: string, opened: Opened): Promise<string | Refusal> {
  const room = Math.min(LIMITS.fileBytes, LIMITS.unpackedBytes - opened.unpacked);
  if (room <= 0) return { reason: "tooBig" };
  let json = await unpack(body, room);
  if (typeof json !== "string" && json.reason === "damaged")
    json = await unpack(withoutHeadings(body), room);
  if (typeof json === "string") opened.unpacked += json.length;
  else if (json.reason === "tooBig") opened.unpacked += room;
  return json;
}

/**
 * An app that splits a long message puts a name and a time between the parts. Only the last line of
 * packed text is as short as those words are, and the checksum says whether the rest is whole.
 */
function withoutHeadings(body: string): string {
  const runs = body.match(/[A-Za-z\d+/]+/g) ?? [];
  return runs.filter((run, at) => run.length >= 40 || at === runs.length - 1).join("");
}
