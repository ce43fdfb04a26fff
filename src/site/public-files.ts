/** What a course's public/ adds to its site. */
import { closeSync, openSync, readdirSync, readFileSync, readSync, statSync } from "node:fs";
import { join } from "node:path";
import { readCourseFile } from "../course/files";
import { diskPath, layerOf, type Layers } from "../course/layers";
import { isInstructorsFile } from "../course/private-files";
import type { Problem } from "../course/problem";
import { isHidden, keyProblems, linkRefusal, realPathIn } from "../course/secrets";

/** Every file below a folder, with forward slashes. */
export function filesIn(folder: string): string[] {
  if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory()) return [];
  return readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((path) => statSync(join(folder, path), { throwIfNoEntry: false })?.isFile())
    .map((path) => path.replaceAll("\\", "/"));
}

export interface PublicFolder {
  /** The size of each file to publish, by its path from the site's root. */
  files: Map<string, number>;
  /** Files and folders that are left out for being hidden, by their paths in the course. */
  hidden: string[];
  problems: Problem[];
}

const ROOT = "public";
/** A build holds the whole site in memory. */
const MAX_BYTES = 1_000_000_000;
/** Solutions and tests are published, or kept back, by the course's settings alone. */
const NOT_FOR_LINKING = /^(?:build(?:\/|$)|graders(?:\/|$)(?!.*\/starter\.ts$))/i;

/** With what it has from the courses that it extends. `publicPath` says where each file is. */
export function readPublicFolder(layers: Layers): PublicFolder {
  const folders = layers.map((layer) => ({ layer, ...readOne(layer.dir) }));
  const files = folders.flatMap(({ layer, files }) =>
    [...files].filter(([path]) => layerOf(layers, `${ROOT}/${path}`) === layer),
  );
  return {
    files: new Map(files),
    hidden: folders[0]?.hidden ?? [],
    problems: folders.flatMap(({ problems }) => problems),
  };
}

export function publicPath(layers: Layers, path: string): string {
  return diskPath(layers, `${ROOT}/${path}`);
}

function readOne(dir: string): PublicFolder {
  const found: PublicFolder = { files: new Map(), hidden: [], problems: [] };

  /** `above` holds the real paths of the folders that led here. */
  function visit(file: string, above: string[]): void {
    if (isHidden(file)) return void found.hidden.push(file);
    const real = realPathIn(dir, file);
    if (real === undefined) return;
    const refuse = (message: string): void => void found.problems.push({ file, line: 1, message });
    const refusal = linkRefusal(real);
    if (refusal) return refuse(refusal);
    if (real === "" || above.some((folder) => `${folder}/`.startsWith(`${real}/`)))
      return refuse("This links to a folder that holds it. Remove the link.");
    if (NOT_FOR_LINKING.test(real))
      return refuse(`This link would publish ${real}. Copy only what students should get.`);

    const stats = statSync(join(dir, file));
    if (stats.isDirectory())
      for (const name of readdirSync(join(dir, file))) visit(`${file}/${name}`, [...above, real]);
    else if (stats.size > MAX_BYTES)
      refuse(`This file is over ${MAX_BYTES / 1e9} GB. Put it on another host, and link to it.`);
    else if (stats.isFile() && file !== ROOT)
      found.files.set(file.slice(ROOT.length + 1), stats.size);
  }

  visit(ROOT, []);
  return found;
}

/** `karigor dev` searches at every save, so it passes over what is large or is not text. */
const MAX_SEARCHED_BYTES = 2_000_000;
const NOT_TEXT = /\.(?:png|jpe?g|gif|webp|avif|mp[34]|webm|woff2?|pdf|zip)$/i;

const INSTRUCTORS =
  "This holds private tests or a class's marks, which anyone could read on the site. Move it out of public/.";

function startOf(path: string): string {
  const [descriptor, start] = [openSync(path, "r"), Buffer.alloc(200)];
  try {
    return start.toString("utf8", 0, readSync(descriptor, start));
  } finally {
    closeSync(descriptor);
  }
}

/** What is wrong inside the files that would be published. */
export function contentProblems(layers: Layers, { files }: PublicFolder): Problem[] {
  const problems: Problem[] = [];
  for (const [path, bytes] of files) {
    const file = `${ROOT}/${path}`;
    // The build reads this one as text, to merge it with its own.
    if (path === "_headers") readCourseFile(layers, file, problems);
    else if (NOT_TEXT.test(path)) continue;
    else if (
      /(?:^|\/)private\.ts$/i.test(path) ||
      isInstructorsFile(startOf(publicPath(layers, path)))
    )
      problems.push({ file, line: 1, message: INSTRUCTORS });
    else if (bytes <= MAX_SEARCHED_BYTES)
      problems.push(...keyProblems(file, readFileSync(publicPath(layers, path), "latin1")));
  }
  return problems;
}
