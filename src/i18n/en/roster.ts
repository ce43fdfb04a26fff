import { counted } from "./plural";

type Row = { row: number };
const SAVE_AS = "Save it as “CSV UTF-8”.";

export const rosterText = {
  title: "Roster",
  about:
    "Give Moodle's grading worksheet, a Google Classroom export, or any CSV of names and student IDs, to see who is missing.",
  choose: "Choose a roster",
  replace: "Choose another roster",
  remove: "Remove the roster",
  summary: (file: string, listed: number, missing: number): string =>
    `${file}: ${counted(listed, "student")}, ${missing} missing.`,
  borrowed: (title: string): string => `It is the list of “${title}”.`,
  missing: "Missing",
  ask: (count: number): string => `Whose files are these? (${count})`,
  unanswered: "Not decided",
  nobody: "Nobody on the roster",
  likely: "Likely",
  others: "The rest of the roster",
  confirm: "Confirm",
  matched: (count: number): string =>
    `${counted(count, "match", "matches")} to look over or change`,
  by: {
    answer: "by your answer",
    participant: "by Moodle's number",
    roll: "by student ID",
    name: "by name",
  },
  undo: "Take back",
  change: "Change",
  notListed: "Nobody like this is on the roster.",
  worksheet: "Download the worksheet for Moodle",
  whichAssignment:
    "These are the whole course's marks. For one assignment's, choose it above. To send the total, add a Moodle assignment for that alone, and give its worksheet here.",
  despiteDates: (title: string): string => `Fill it in with the marks of “${title}” all the same`,
  termWorksheet: "Download it with the whole course's total",
  whoseWorksheet: "You have not yet said which assignment this worksheet is for.",
  unmatched: (count: number): string =>
    `It leaves out the work of ${counted(count, "student")}, until you say above whose files those are.`,
  unset: (count: number): string =>
    `${counted(count, "student has", "students have")} a mark that you typed and did not set, which is not in it.`,
  adopt: (title: string): string => `It is the worksheet of “${title}”`,
  filled: (title: string, graded: number, left: number): string =>
    `It has ${counted(graded, "grade")} for “${title}”. Left as they were, being missing or not marked: ${left}.`,
  changes: "Uploading it changes grades that Moodle already has:",
  noFeedback: "It has no column for feedback. Turn on “Feedback comments” in Moodle to get one.",
};

export const doubtText = {
  manySenders: "More than one student sent these files.",
  anothersFile: "One student sent it, and it has another's name.",
  nameDiffers: "The student ID is on the roster under another name.",
  rollDiffers: "The name is on the roster with another student ID.",
  several: "More than one student fits.",
  near: "The name or the student ID is only like one on the roster.",
  contested: "Other files are also taken for this student's.",
};

export const rosterNoteText = {
  passedOver: ({ row, text }: Row & { text: string }): string =>
    `Row ${row} is not taken for a student: ${text}`,
  unreadTime: ({ row, text }: Row & { text: string }): string =>
    `Row ${row}: the time “${text}” cannot be read for certain, so lateness goes by the file's claim. Give the worksheet as Moodle saved it, in English or Bengali.`,
  otherWeek: ({ title }: { title: string }): string =>
    `Its submissions cluster around the due date of “${title}”. Check that it is not that assignment's worksheet before you upload it.`,
  otherAssignment: (): string =>
    "None of its participant numbers is on the files from Moodle. It may be another assignment's worksheet, so lateness goes by the files' claims.",
};

export const clashText = {
  taken: ({ owner }: { owner: string }): string =>
    `You gave this worksheet for ${owner}. If it is not that assignment's, first remove the roster there.`,
  differs: ({ owner, file }: { owner: string; file: string }): string =>
    `This is not the same assignment's worksheet as ${file}, which ${owner} has. Choose the assignment that it is for, and give it again. If ${file} was the slip, first remove the roster here.`,
};

export const rosterFaultText = {
  tooBig: ({ limit }: { limit: number }): string =>
    `It is over ${limit} MB, the limit for a roster.`,
  tooMany: ({ limit }: { limit: number }): string =>
    `It lists more than ${limit} students, the limit for a roster.`,
  notUtf8: (): string => `It is not UTF-8 text. ${SAVE_AS}`,
  workbook: (): string => `It is a workbook or a zip. ${SAVE_AS}`,
  noColumns: (): string => "No column is clearly names or student IDs. Head them “Name” and “ID”.",
  nobody: (): string => "It lists no student.",
  quote: ({ row }: Row): string =>
    `A quotation mark is out of place in row ${row}. Mend it, or save the sheet as CSV again.`,
  extraCells: ({ row }: Row): string =>
    `Row ${row} has more cells than the header. Put a name that has a comma in quotation marks.`,
  lostLetters: ({ row }: Row): string =>
    `Row ${row} has question marks in place of letters. Open the original. ${SAVE_AS}`,
  rounded: ({ row, value }: Row & { value: string }): string =>
    `A spreadsheet has rounded the student ID in row ${row} to ${value}. Format the original's column as text, and save it again.`,
};

export const worksheetFaultText = {
  borrowed:
    "The worksheet was not given for this assignment. To send these marks to Moodle, give its own.",
  noMaximum:
    "The worksheet has no maximum grade. In Moodle, set the assignment's grade type to Point, and download it again.",
  noGradeColumns:
    "Moodle needs the worksheet's “Grade” and “Last modified (grade)” columns. Download it again.",
};

export const copiesText = {
  title: "Similar work",
  about:
    "Names, layout, comments and the starter are discounted. This is evidence for you to weigh, and changes no mark.",
  found: (groups: number): string => `${counted(groups, "group")} of similar work.`,
  none: "No answers or files are alike.",
  history: "The same history",
  historyAbout:
    "These files have records made at the very same moments. One began as a copy of another, or they shared a browser.",
  group: (count: number, solution: boolean): string =>
    `${counted(count, "student")}${solution ? " and the published solution" : ""}`,
  solution: "The published solution",
  like: (percent: number, other: string): string => `${percent}% like: ${other}`,
  compare: "Side by side",
  beside: "Beside",
  legend: "The two share the lines that are marked with =.",
};
