/** What only the instructor may have: private.ts, and what stands beside it as private.*.ts or .json. */
export function isPrivate(file: string): boolean {
  return /(?:^|\/)private\.(?:[^/]+\.)?(?:ts|json)$/i.test(file);
}

/** What someone may call private.ts, and so have it never run: private-tests.ts, private.test.js, private.ts.txt. */
export function isMeantAsPrivateTests(name: string): boolean {
  return /^(?:tests?[-_. ]?)?private(?:[-_. ]?(?:tests?|spec))?(?:\.(?:[cm]?[jt]sx?|txt))+$/i.test(
    name,
  );
}

const BOOK_ENDING = ".gradebook.json";

/** Whether git would ignore a saved gradebook of this name. */
export const isBookName = (path: string): boolean => path.endsWith(BOOK_ENDING);

/** By its first words: a saved gradebook, or private tests. */
export function isInstructorsFile(start: string): boolean {
  return /^\s*\{\s*"format":\s*"karigor-(?:gradebook|private-tests)"/.test(start);
}

/** For a .gitignore. A saved gradebook holds the private tests too, and the class's work. */
export const PRIVATE_PATTERNS = [
  "graders/**/[Pp]rivate.*",
  "*.private-tests.json",
  `*${BOOK_ENDING}`,
];
