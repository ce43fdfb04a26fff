/**
 * What the Bengali and the Latin spelling of a name have in common. Vowels and h are spelt too freely
 * to count, and so is the difference between sounds such as চ, ছ and স.
 */

/** In order, on a word in lower case and NFC. */
const SOUNDS: [spelling: RegExp, sound: string][] = [
  // After another consonant, য and mostly ব only change how that one is said.
  [/য\u09bc|(?<=্)য|(?<=[শষসদধতজ]্)ব/gu, ""],
  [/[ডঢ]\u09bc|[রঋ]|ৃ/gu, "r"],
  [/ক্ষ|[কখq]|c(?![heiy])/gu, "k"],
  [/x/g, "ks"],
  [/[চছশষসc]/gu, "s"],
  [/[গঘ]/gu, "g"],
  [/[জঝযz]/gu, "j"],
  [/[টঠতথৎ]/gu, "t"],
  [/[ডঢদধ]/gu, "d"],
  [/[নণঞঙ]|ং/gu, "n"],
  [/ফ|ph/gu, "f"],
  [/প/gu, "p"],
  [/[বভv]/gu, "b"],
  [/ম/gu, "m"],
  [/ল/gu, "l"],
  [/[^bdfgjklmnprst]/gu, ""],
  [/ng/g, "n"],
  [/(.)\1+/g, "$1"],
];

/** `nsrt`, for both নুসরাত and Nusrat. */
export function consonantsOf(word: string): string {
  return SOUNDS.reduce((sounds, [spelling, sound]) => sounds.replace(spelling, sound), word);
}
