/** What the gradebook page hands to the browser's downloads. */
import { strToU8, zipSync } from "fflate";
import { saveFile } from "../../../../ui/save-file";
import { explainRefusal } from "../../hand-in/refusal";
import type { Assessment } from "../assessment/assess";
import { feedbackFiles } from "../assessment/feedback";
import { explainFlag } from "../marking/flag";
import type { gradebookCsv } from "../output/csv";

function fileName({ key, scheme }: Assessment, ending: string): string {
  return [key.course, scheme.id, ending].filter(Boolean).join("-");
}

export function downloadCsv(book: Assessment, sheet: typeof gradebookCsv, name: string): void {
  const csv = sheet(book, { flag: explainFlag, refusal: explainRefusal });
  saveFile(new File([csv], fileName(book, `${name}.csv`), { type: "text/csv" }));
}

export function downloadReports(book: Assessment): void {
  const files = [...feedbackFiles(book)].map(([name, text]) => [name, strToU8(text)] as const);
  const zip = new Uint8Array(zipSync(Object.fromEntries(files)));
  saveFile(new File([zip], fileName(book, "feedback.zip"), { type: "application/zip" }));
}

export function downloadWorksheet(book: Assessment, text: string): void {
  saveFile(new File([text], fileName(book, "worksheet.csv"), { type: "text/csv" }));
}
