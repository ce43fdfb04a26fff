/**
 * Sucrase's parser, held to a limit. It tells an arrow function from brackets by trying one and going
 * back. Nested, that doubles at each level, so 200 characters could hold up a class's marking for days.
 */
import { parse } from "sucrase/dist/esm/parser";
import State from "sucrase/dist/esm/parser/tokenizer/state";
import { input } from "sucrase/dist/esm/parser/traverser/base";

/** Characters that one parse may go back over, beyond the length of its text. */
const MAX_REREAD = 1_000_000;
/** A failed try tells only where its last token began. This stands for that token, which may be long. */
const FAILED_TRY = 100;

const { restoreFromSnapshot } = State.prototype;

// Each parse has a new State, and so has the one inside `transform`.
State.prototype.restoreFromSnapshot = function (this: State & { reread?: number }, snapshot) {
  const failure = this.error as { pos: number } | null;
  const reached = failure ? failure.pos + FAILED_TRY : this.pos;
  this.reread = (this.reread ?? -input.length) + Math.max(1, reached - snapshot.pos);
  if (this.reread > MAX_REREAD) throw new RangeError("too much recursion");
  restoreFromSnapshot.call(this, snapshot);
};

/** Throws a SyntaxError that has `loc.line`, or a RangeError for what is nested too deeply. */
export const parseTypeScript = (source: string): ReturnType<typeof parse> =>
  parse(source, false, true, false);
