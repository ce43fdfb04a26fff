/** A class's copies, found among its rows and told on them. */
import { nameKey, rollKey } from "../../hand-in/student";
import type { KeyExercise } from "../marking/answer-key";
import type { Flag } from "../marking/flag";
import { rowLabel, type Row } from "../marking/marks";
import type { Entrant } from "../students/entrants";
import { similarAnswers, similarHistories, type CopyGroup } from "./copies";

const NAMED = 3;

/** Of each student, the answer that was marked. `entrants` are those of `rows`. */
export async function copiesAmong(
  rows: Row[],
  entrants: Entrant[],
  exercises: KeyExercise[],
  options: Parameters<typeof similarAnswers>[1],
): Promise<CopyGroup[]> {
  const compared = exercises.map((exercise) => ({
    ...exercise,
    answers: rows.flatMap(({ id, cells }) => {
      const code = cells.get(exercise.id)?.marked.code;
      return code === undefined ? [] : { student: id, code };
    }),
  }));
  const groups = [...similarHistories(entrants), ...(await similarAnswers(compared, options))];
  const rowOf = new Map(rows.map((row) => [row.id, row]));
  return groups.filter(
    ({ solution, members }) =>
      solution || !mayBeOneStudent(members.map(({ student }) => rowOf.get(student)!)),
  );
}

/** Rows that are already flagged as perhaps one student's, who has then copied nobody. */
function mayBeOneStudent(rows: Row[]): boolean {
  const share = (kind: Flag["kind"], keyOf: (row: Row) => string): boolean =>
    rows.every(
      (row) => keyOf(row) === keyOf(rows[0]!) && row.flags.some((flag) => flag.kind === kind),
    );
  return (
    share("sameStudent", ({ name }) => nameKey(name)) ||
    share("sharedRoll", ({ roll }) => rollKey(roll))
  );
}

/** By row. */
export function similarFlags(groups: CopyGroup[], rows: Row[]): Map<string, Flag[]> {
  const labels = new Map(rows.map((row) => [row.id, rowLabel(row)]));
  const flags = new Map(rows.map(({ id }) => [id, [] as Flag[]]));
  for (const { exercise, solution, members } of groups) {
    const first = members.slice(0, NAMED + 1).map(({ student }) => student);
    for (const { student, closest, percent } of members) {
      const others = [...new Set([closest ?? student, ...first])]
        .filter((id) => id !== student)
        .slice(0, NAMED);
      flags.get(student)!.push({
        ...{ kind: "similar", ...(exercise !== undefined && { id: exercise }), solution, percent },
        others: others.map((id) => labels.get(id)!),
        more: members.length - 1 - others.length,
      });
    }
  }
  return flags;
}
