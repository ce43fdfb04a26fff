/** What a student does, as changes to their records. None of them loses code or takes XP away. */
import type { Records } from "./records";
import type { Try } from "./schemas";

export function recordPass(records: Records, id: string, code: string, revision: string): void {
  const earlier = records.read("pass", id);
  const firstAt = earlier?.firstAt ?? earlier?.at;
  records.write("pass", id, { code, revision, at: Date.now(), firstAt });
}

/** For partial credit, which an unfinished edit to the draft would otherwise take away. */
export function recordAttempt(
  records: Records,
  id: string,
  code: string,
  revision: string,
  held: number,
): void {
  const best = records.read("best", id);
  if (held > 0 && !records.read("pass", id) && (best?.revision !== revision || held >= best.held))
    records.write("best", id, { code, revision, held, at: Date.now() });
}

export function recordSolutionOpened(records: Records, id: string): void {
  if (records.read("solution", id)) return;
  records.write("solution", id, { beforePass: !records.read("pass", id), at: Date.now() });
}

export function recordAnswer(records: Records, id: string, last: Try): void {
  const { first = last, at = Date.now() } = records.read("answer", id) ?? {};
  records.write("answer", id, { first, last, at });
}
