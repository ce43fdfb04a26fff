/** Hand-ins to students: one for each roll and name, however many files they sent, in whatever order. */
import { groupBy } from "../../../../base/group-by";
import { mergeWork } from "../../hand-in/merge";
import { isAnonymous, nameKey, studentKey, tidyStudent, type Student } from "../../hand-in/student";
import { emptyWork, type Work } from "../../hand-in/work";
import type { Found, FoundHandIn } from "../reading/found";
import type { Signature } from "../roster/match";
import { linkedSets } from "./linked-sets";
import { momentsOf } from "./moments";
import { byRoll, naturally } from "./order";
import { lastingPath, moodleSender, withoutHandIn, type Refused } from "../reading/senders";
import { spareIn } from "../reading/spare";

export interface Entrant extends Student {
  id: string;
  /** More than one only where a roster shows them to be one student's. */
  signatures: Signature[];
  files: string[];
  /** The names under which Moodle had the files. */
  senders: string[];
  savedAt: string;
  /** Each file's own, oldest first, so that a bad file cannot displace a good one's code. */
  works: Work[];
  /** When each of those was first saved, by the student's clock. */
  savedTimes: number[];
  /** By Moodle's participant number, which is one assignment's: when the newest file sent there was saved. */
  sentUntil: Map<string, number>;
  /** What the files say together, with no code in it. */
  claims: Work;
  unreadable: number;
}

export interface Intake {
  entrants: Entrant[];
  refused: Refused[];
  /** Files that hold the same student's same work as `first`. */
  repeated: { file: string; first: string }[];
  skipped: string[];
}

/** What rosters add to the files' own word. */
export interface Identifying {
  hasNamesakes(student: Student): boolean;
  /** The ids of signatures that are one student's. */
  together(signatures: Signature[]): string[][];
}

export function entrantsOf(inAnyOrder: Found[], rosters?: Identifying): Intake {
  const found = [...inAnyOrder].sort((a, b) => naturally(a.file, b.file));
  // By content, so that neither the order of the files nor their names can settle a tie.
  const handIns = found
    .filter((item) => "handIn" in item)
    .sort(
      (a, b) =>
        Date.parse(a.handIn.savedAt) - Date.parse(b.handIn.savedAt) ||
        naturally(a.fingerprint, b.fingerprint) ||
        naturally(JSON.stringify(a.handIn.student), JSON.stringify(b.handIn.student)),
    );
  // Nothing says that two nameless files are one student's.
  const signed = groupBy(handIns, ({ handIn: { student }, fingerprint }) =>
    isAnonymous(tidyStudent(student)) ? fingerprint : studentKey(student),
  );
  const students = new Map<string, FoundHandIn[]>();
  const signatures = new Map<string, Signature>();
  for (const [key, all] of signed) {
    const lines = rosters?.hasNamesakes(all[0]!.handIn.student) ? linesOfWork(all) : [all];
    const isOneOfSeveral = lines.length > 1;
    for (const files of lines) {
      // None keeps the plain id, since an answer about that could be about either.
      const id = isOneOfSeveral ? files[0]!.fingerprint : key;
      students.set(id, files);
      signatures.set(id, { ...signatureOf(id, files), ...(isOneOfSeveral && { isOneOfSeveral }) });
    }
  }
  const placeOf = new Map(handIns.map((item, at) => [item, at]));
  const entrants = linkedSets(
    [...students.keys()],
    rosters?.together([...signatures.values()]) ?? [],
  )
    .map((ids) =>
      entrantOf(
        ids.map((id) => signatures.get(id)!),
        ids.flatMap((id) => students.get(id)!).sort((a, b) => placeOf.get(a)! - placeOf.get(b)!),
      ),
    )
    // The sort is stable, so nameless rows stay in the order of `handIns`.
    .sort(byRoll);
  const isSpare = spareIn(found);
  const marked = new Set(handIns.map(({ file }) => file));
  const unused = found.filter((item) => "skipped" in item || isSpare(item));
  const skipped = new Set(unused.map(({ file }) => file).filter((file) => !marked.has(file)));
  return {
    entrants,
    refused: refusedIn(found, isSpare),
    repeated: copiesIn(handIns).flatMap((copies) => {
      const [first = "", ...others] = new Set(copies.map(({ file }) => file));
      return others.map((file) => ({ file, first }));
    }),
    skipped: [...skipped],
  };
}

/** Each hand-in holds the work before it, so one student's files from one device share their history. */
function linesOfWork(files: FoundHandIn[]): FoundHandIn[][] {
  const marks = files.flatMap((file) =>
    [file.fingerprint, ...momentsOf([file.handIn.work]).keys()].map((mark) => ({ mark, file })),
  );
  const sharing = [...groupBy(marks, ({ mark }) => mark).values()];
  return linkedSets(
    files,
    sharing.map((same) => same.map(({ file }) => file)),
  );
}

function copiesIn(handIns: FoundHandIn[]): FoundHandIn[][] {
  return [...groupBy(handIns, ({ fingerprint }) => fingerprint).values()];
}

function signatureOf(id: string, found: FoundHandIn[]): Signature {
  const { file, handIn } = found.at(-1)!;
  const participants = new Set(found.flatMap((each) => moodleSender(each.file)?.participant ?? []));
  return { ...tidyStudent(handIn.student), id, file, participants: [...participants] };
}

/** The name and roll are spelt as in the latest file. */
function entrantOf(signatures: Signature[], found: FoundHandIn[]): Entrant {
  const { student, savedAt } = found.at(-1)!.handIn;
  const distinct = copiesIn(found).map((copies) => copies[0]!);
  const works = distinct.map(({ handIn }) => handIn.work);
  const senders = found.flatMap(({ file }) => moodleSender(file)?.name ?? []).sort(naturally);
  return {
    ...tidyStudent(student),
    ...{ id: signatures[0]!.id, signatures, savedAt, works },
    savedTimes: distinct.map(({ handIn }) => Date.parse(handIn.savedAt)),
    sentUntil: new Map(
      found.flatMap(({ file, handIn }) => {
        const participant = moodleSender(file)?.participant;
        return participant ? [[participant, Date.parse(handIn.savedAt)] as const] : [];
      }),
    ),
    files: distinct.map(({ file }) => file).sort(naturally),
    senders: [...groupBy(senders, nameKey).values()].map((spellings) => spellings[0]!),
    claims: works.map(claimsOf).reduce((all, more) => mergeWork(all, more), emptyWork()),
    unreadable: Math.max(...found.map(({ handIn }) => handIn.unreadable.length)),
  };
}

function claimsOf({ pass, answer, solution, done }: Work): Work {
  const bare = new Map([...pass].map(([id, each]) => [id, { ...each, code: "" }]));
  return { ...emptyWork(), pass: bare, answer, solution, done };
}

/** Each once, though the class be downloaded twice. */
function refusedIn(found: Found[], isSpare: (item: Found) => boolean): Refused[] {
  const why = ({ refusal }: Refused): string => JSON.stringify(refusal);
  const refused = found
    .filter((item) => !isSpare(item))
    .flatMap((item) => ("refusal" in item ? { file: item.file, refusal: item.refusal } : []))
    .concat(withoutHandIn(found))
    .sort((a, b) => naturally(a.file, b.file) || naturally(why(a), why(b)));
  const repeats = groupBy(refused, (item) => lastingPath(item) + why(item));
  return [...repeats.values()].map((same) => same[0]!);
}
