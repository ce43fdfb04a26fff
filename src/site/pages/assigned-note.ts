import { escapeHtml } from "../../base/text";
import { assignmentText as t } from "../../i18n";
import { rounded, worthOf, type Assignment } from "../../progress/assignment";

/** Heads an exercise or a quiz that carries marks, since a link from the assignment leads straight to it. */
export function assignedNote(
  assignments: Assignment[],
  part: { kind: string; id: string },
): string {
  const notes = assignments.flatMap((assignment) => {
    const item = assignment.items.find(({ kind, id }) => kind === part.kind && id === part.id);
    if (!item) return [];
    const worth = t.partOf(assignment.title, rounded(worthOf(item.weight, assignment)));
    const link = `<a href="../../my-work/#assignment-${escapeHtml(assignment.id)}">${t.how}</a>`;
    const more = item.kind === "quiz" ? t.firstTry : `${t.onlyChecks} ${link}`;
    return `<p class="notice">${escapeHtml(worth)} ${more}</p>`;
  });
  return notes.join("");
}
