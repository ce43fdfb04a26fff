/** What the page's components see of this tab's gradebook, and what they can ask of it. */
import type { Verdict } from "../../../../grading/verdict";
import type { Decisions } from "../assessment/decisions";
import type { Gradebook, MarkingProgress } from "../gradebook";
import type { KeyExercise } from "../marking/answer-key";
import type { Source } from "../reading/sources";
import type { View } from "../saved/saved-class";
import type { Offer } from "./intake";

export interface MarkingState {
  book?: Gradebook;
  /** Present while there is work in hand. */
  progress?: MarkingProgress;
  /** More files were given meanwhile. */
  queued?: boolean;
  /** Files or tests are held that `book` does not show. */
  unmarked?: boolean;
  notKept?: boolean;
  notice?: string;
  decisions?: Decisions;
  view?: View;
  /** How many exercises have private tests here. */
  privateTests?: number;
  offered?: Offer[];
}

export interface Marking {
  /** At any time. Each file is read once, and each answer graded once. With none, it marks what is held. */
  add(sources: Source[]): void;
  answer(offer: Offer, isOwn: boolean): void;
  dismissLosses(): void;
  dropPrivateTests(): void;
  /** A decision on whose files are whose, which may join two rows or part them. */
  reidentify(change: (decisions: Decisions) => Decisions): void;
  decide(change: (decisions: Decisions) => Decisions): void;
  showAssignment(assignment: string): void;
  /** All that is held, as the file that the command line also reads. */
  toFile(): File;
  /** Drops the files given since the last finished marking. */
  cancel(): void;
  /** The whole verdict, with its trace, on the seed that gave the mark. */
  verdictOn(exercise: KeyExercise, source: string, signal: AbortSignal): Promise<Verdict>;
  /** Stops all work. What was read stays in the tab's storage. */
  close(): void;
  /** Closes, and removes the class from the device. */
  erase(): Promise<void>;
}
