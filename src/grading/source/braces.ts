/** Which `{` was never closed. A parser finds that out only at the end of the file, far from the slip. */
import { withoutProse } from "./prose";

/** Its line, going by the first `}` that is indented less than the line that it would close. */
export function unclosedBrace(source: string): number | undefined {
  const lines = withoutProse(source, (text) => text.replace(/\S/g, "_")).split("\n");
  const open: { line: number; indent: number }[] = [];
  let suspect: number | undefined;
  for (const [at, text] of lines.entries()) {
    const indent = text.search(/\S/);
    for (const { 0: brace, index } of text.matchAll(/[{}]/g)) {
      if (brace === "{") open.push({ line: at + 1, indent });
      else {
        const opener = open.pop();
        if (!opener) return undefined;
        if (index === indent && indent < opener.indent) suspect ??= opener.line;
      }
    }
  }
  return open.length > 0 ? (suspect ?? open.at(-1)!.line) : undefined;
}
