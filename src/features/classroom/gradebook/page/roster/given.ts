/** A roster as it is picked or dropped on the page. */
import { say } from "../../../../../base/wording";
import { clashText, rosterFaultText } from "../../../../../i18n";
import type { Decisions } from "../../assessment/decisions";
import { clashOf } from "../../roster/clash";
import { openRoster } from "../../roster/read";

/** What is kept of it, or why it cannot be taken. */
export async function givenRoster(
  file: File,
  assignment: string,
  decisions: Decisions,
): Promise<{ file: string; text: string } | string> {
  const text = await openRoster(file);
  if (typeof text !== "string") return `${file.name}: ${say(rosterFaultText, "fault", text)}`;
  const clash = clashOf(text, assignment, decisions);
  return clash ? `${file.name}: ${say(clashText, "clash", clash)}` : { file: file.name, text };
}
