/** Every kind of stored record. A change that an older record would not fit needs a step in migrations.ts. */
// Every page carries this, and Valibot is a quarter of the weight of Zod.
import * as v from "valibot";

/** JSON can spell an infinite one, as 1e999. */
export const number = v.pipe(v.number(), v.finite());
/** Milliseconds since 1970, by the student's own clock. */
const at = number;
const choices = v.array(v.string());
/**
 * `offered` is every choice, in order, by which a pick is traced after rewording. It may be empty.
 * `form` is the kind of question, unless that is "choice". What was typed is the one thing picked.
 */
const questionTry = v.object({
  picked: choices,
  offered: choices,
  right: v.boolean(),
  form: v.optional(v.string()),
});
const student = v.object({ name: v.string(), roll: v.string() });

export const SCHEMAS = {
  /** By exercise: what is in the editor. */
  draft: v.object({ code: v.string(), at }),
  /** By exercise or `exampleKey`: code that something else replaced, oldest first. */
  kept: v.object({ versions: v.array(v.object({ code: v.string(), at })) }),
  /**
   * By exercise: the latest code that passed, and the revision of the tests that it passed. `firstAt`
   * is when the exercise was first passed, if that is known and is not `at`.
   */
  pass: v.object({ code: v.string(), revision: v.string(), at, firstAt: v.optional(at) }),
  /** By exercise: of the Submits that did not pass, the latest in which the most rules `held`. */
  best: v.object({ code: v.string(), revision: v.string(), held: number, at }),
  /** By exercise: the first `shown` hints are open, and so are those at the positions in `also`. */
  hints: v.object({ shown: number, also: v.optional(v.array(number)) }),
  /** By exercise: the solution was opened. */
  solution: v.object({ beforePass: v.boolean(), at }),
  /** By question: the first try, which decides the XP, and the latest. */
  answer: v.object({ first: questionTry, last: questionTry, at }),
  /** By lesson: the student pressed Complete. */
  done: v.object({ at }),
  /** By example: the student's edit of a runnable example. */
  scratch: v.object({ code: v.string(), at }),
  /** By review card: FSRS's state, and two days of the student's calendar, numbered from 1970. */
  card: v.object({
    stability: number,
    difficulty: number,
    reviews: number,
    last: number,
    due: number,
  }),
  /** By date: the student reviewed on that day. */
  practice: v.object({}),
  /** One, "me": whose work this is, as they typed it. */
  student,
  /**
   * By digest: the device's work before an import, as a packed hand-in, with the settings that were
   * about it. `displacedBy` is a digest of the work that the import left in its place.
   */
  aside: v.object({
    student,
    at,
    text: v.string(),
    settings: v.record(v.string(), v.string()),
    displacedBy: v.optional(v.string()),
  }),
  /** By name: a choice of this device, such as the editor. */
  setting: v.object({ value: v.string() }),
};

export type Kind = keyof typeof SCHEMAS;
export type Stored<K extends Kind> = v.InferOutput<(typeof SCHEMAS)[K]>;
export type Try = v.InferOutput<typeof questionTry>;

/** Whatever holds a student's records: this browser, or a hand-in file. */
export interface Reader {
  read<K extends Kind>(kind: K, id: string): Stored<K> | undefined;
}
