/** Carries a record of any released format to today's, as it is read. What is stored stays as it is. */
import type { Fields } from "../base/objects";
import type { Kind } from "./schemas";

/**
 * The first step takes format 1 to 2, the next 2 to 3. A step gets a record that nothing has checked
 * yet; the schema checks what the last one returns. Never change a step that has been released.
 */
const STEPS: Partial<Record<Kind, (record: Fields) => Fields>>[] = [
  {
    answer: ({ first, firstRight, last, lastRight, at }) => ({
      first: { picked: first, offered: [], right: firstRight },
      last: { picked: last, offered: [], right: lastRight },
      at,
    }),
  },
  // Formats 3 and 4 only add kinds of record and optional fields.
  {},
  {},
];

/** Of stored records and of hand-in files alike. */
export const FORMAT_VERSION = STEPS.length + 1;

/** The format that last changed a kind. It is stored as that, so that a tab still on an older release can read it. */
export function versionOf(kind: Kind): number {
  return STEPS.findLastIndex((step) => kind in step) + 2;
}

export function isVersion(value: unknown, latest: number): value is number {
  return Number.isInteger(value) && (value as number) >= 1 && (value as number) <= latest;
}

export function carryForward(kind: Kind, version: number, record: Fields): Fields {
  return STEPS.slice(version - 1).reduce((older, step) => step[kind]?.(older) ?? older, record);
}
