/** The files that `gradebook` writes must not take the place of anything that it reads. */
import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { isBookName } from "../../course/private-files";
import { UsageError } from "../usage";

export type OutputOptions = Partial<
  Record<"csv" | "leftOut" | "worksheet" | "feedback" | "book", string>
> & { join?: string[]; roster?: string | false };

/** The instructor's own paths, which are passed over where they lie in the class's folder. */
export function checkedOutputs(options: OutputOptions): Set<string> {
  const sheets = [
    { option: "--csv", path: options.csv },
    { option: "--left-out", path: options.leftOut },
    { option: "--worksheet", path: options.worksheet },
  ].flatMap(({ path, ...sheet }) => (path === undefined ? [] : { ...sheet, path }));
  const outputs = new Set(sheets.map(({ path }) => resolve(path)));
  if (outputs.size < sheets.length) throw new UsageError("Give each CSV a name of its own.");
  // `--csv *.txt` would otherwise write over the first student's file.
  for (const { option, path } of sheets) {
    if (existsSync(path) && !/\.csv$/i.test(path))
      throw new UsageError(`${option} would replace ${path}. Give a name that ends in .csv.`);
  }
  if (options.book && !existsSync(options.book) && !isBookName(options.book))
    throw new UsageError(
      `A gradebook holds private tests and marks, so its name must be one that git ignores. Call it ${options.book.replace(/\.json$/i, "")}.gradebook.json.`,
    );
  if (options.roster && outputs.has(resolve(options.roster)))
    throw new UsageError(`That would write over the roster, ${options.roster}. Give another name.`);
  for (const path of [options.book, options.feedback, options.roster]) {
    if (!path) continue;
    if (outputs.has(resolve(path))) throw new UsageError(`${path} is given for two outputs.`);
    outputs.add(resolve(path));
  }
  for (const path of options.join ?? []) outputs.add(resolve(path));
  return outputs;
}
