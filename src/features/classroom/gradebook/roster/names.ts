/** How far two spellings of a name agree. */
import { distance } from "fastest-levenshtein";
import { consonantsOf } from "./consonants";

export interface Name {
  words: string[];
  /** The same whatever the order of the words, their case and any title. */
  key: string;
  script: "latin" | "bengali" | "other";
  /** The consonants of each word, and of them all said as one. */
  sounds: string[];
  sound: string;
  /** Equal for namesakes in either script, and for names that only vowels tell apart. */
  likeness: string;
}

/** `unknown`: one is blank, or in a script that cannot be compared with the other's. */
export type Agreement = "same" | "close" | "unknown" | "different";

/** Written in one place and left out in the next. */
const TITLE =
  /^(?:md|mohd|m[ou]h[ao]mm?[ae]d|mst|most|mosammat|mr|mrs|ms|miss|মো|মোঃ|মোহাম্মদ|মুহাম্মদ|মোছা|মোছাঃ|মোসা|মোসাঃ|মোসাম্মৎ)$/u;

export function nameOf(text: string): Name {
  const plain = text
    .normalize("NFKD")
    .replace(/[\u0300-\u036f\p{Cf}'’]/gu, "")
    .normalize()
    .toLowerCase();
  const all = plain.match(/[\p{L}\p{M}]+/gu) ?? [];
  const own = all.filter((word) => !TITLE.test(word));
  const words = own.length > 0 ? own : all;
  const script = /[a-z]/.test(plain)
    ? "latin"
    : /\p{sc=Bengali}/u.test(plain)
      ? "bengali"
      : "other";
  const sounds = words.map(consonantsOf);
  const key = [...words].sort().join(" ");
  const [sound, likeness] = [consonantsOf(sounds.join("")), [...sounds].sort().join(" ").trim()];
  return { words, key, script, sounds, sound, likeness: likeness || key };
}

export function agreement(a: Name, b: Name): Agreement {
  if (!a.key || !b.key) return "unknown";
  if (a.script !== b.script) {
    if (a.script === "other" || b.script === "other") return "unknown";
    // As one word too, since "Abdullah" may be আব্দুল্লাহ or আবদ উল্লাহ.
    return a.sound === b.sound || soundsWithin(a, b) || soundsWithin(b, a) ? "close" : "different";
  }
  if (a.key === b.key || a.words.join("") === b.words.join("")) return "same";
  const isClose = isWithin(a, b) || isWithin(b, a) || isSlip(a.words.join(""), b.words.join(""), 1);
  return isClose ? "close" : "different";
}

/** Every word, since half a class may share "Islam" or "Uddin". An initial stands for a word. */
function isWithin({ words }: Name, other: Name): boolean {
  const isThere = (word: string): boolean =>
    other.words.some((each) =>
      word.length === 1 ? each.startsWith(word) : isSlip(word, each, word.length < 8 ? 1 : 2),
    );
  return words.some(({ length }) => length > 2) && words.every(isThere);
}

function soundsWithin({ sounds, sound }: Name, other: Name): boolean {
  return sound !== "" && sounds.every((each) => other.sounds.some((its) => soundAlike(each, its)));
}

function soundAlike(a: string, b: string): boolean {
  return a === b || (Math.min(a.length, b.length) >= 4 && isSlip(a, b, 1));
}

function isSlip(a: string, b: string, slips: number): boolean {
  return Math.abs(a.length - b.length) <= slips && distance(a, b) <= slips;
}
