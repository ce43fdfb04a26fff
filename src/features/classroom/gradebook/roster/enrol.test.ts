import { expect, test } from "vitest";
import { fileOf } from "../../../../../tests/classroom";
import { passing, RIGHT, sheet, WRONG } from "../../../../../tests/marking";
import { fromMoodle, worksheet } from "../../../../../tests/rosters";
import { feedbackText } from "../../../../i18n";
import { withReview } from "../assessment/decisions";
import { feedbackFor } from "../assessment/feedback";
import { leftOutCsv } from "../output/csv";
import { gradebookFileText, openOwnFile } from "../saved/own-files";
import { emptyClass } from "../saved/saved-class";
import { withAnswer } from "./held";
import { FILES, flagged, given, key, marked, SHEET } from "../../../../../tests/enrolled";

test("rows take the roster's spelling, the absent are missing, and lateness goes by Moodle's time", async () => {
  const book = await marked(FILES, given(SHEET));
  expect(
    sheet(book).map(({ roll, mark, percent, date, date_from }) => [
      roll.trim(),
      mark,
      percent,
      date,
      date_from,
    ]),
  ).toEqual([
    ["07", "3", "100", "2027-01-15 23:59", "lms"],
    ["08", "1.5", "50", "2027-01-16 00:30", "lms"],
    ["09", "", "", "", ""],
    ["10", "", "", "", ""],
  ]);
  expect(book.rows.map(({ standing }) => standing.late)).toMatchObject([
    undefined,
    { source: "lms", minutes: 31 },
    undefined,
    undefined,
  ]);
  expect(book.rows.slice(2).map(({ flags }) => flags)).toMatchObject([
    [{ kind: "missing", submitted: false }],
    [{ kind: "missing", submitted: true }],
  ]);
  expect(book.enrolment.notes).toEqual([{ note: "unreadTime", row: 5, text: "1/2/27 10:00" }]);
  const term = await marked(FILES, given(SHEET), "");
  expect(term.rows[1].standing.parts[0].late.source).toBe("lms");
});

test("marks that only next week's file earns are late, though Moodle had a file in time", async () => {
  const sent = (participant, code, savedAt) => ({
    [fromMoodle("Rahim Uddin", participant)]: fileOf("Rahim Uddin", "07", passing(code, "old"), {
      savedAt,
    }),
  });
  const standing = async (inTime) => {
    const files = {
      ...sent(41, inTime, "2027-01-15T17:00Z"),
      ...sent(91, RIGHT, "2027-01-16T18:00Z"),
    };
    const { mark, handedIn, late } = (await marked(files, given(SHEET))).rows[0].standing;
    return [mark, handedIn.source, late?.minutes];
  };
  expect(await standing(WRONG)).toEqual([3, "file", 1441]);
  expect(await standing(RIGHT)).toEqual([3, "lms", undefined]);
});

test("a doubtful file gives nobody marks until it is answered, and the answer is saved", async () => {
  const files = [
    fileOf("Rahim Uddin", "7", passing(WRONG, "old")),
    fileOf("Rahim Uddin", "70", passing(RIGHT)),
  ];
  const decisions = given("Roll,Name\n07,Rahim Uddin");
  const asked = await marked(files, decisions);
  expect(sheet(asked).map(({ mark }) => mark)).toEqual(["1.5"]);
  expect(sheet(asked, leftOutCsv).map(({ roll }) => roll)).toEqual(["70"]);

  const answered = withAnswer(decisions, asked.rows[1].id, asked.rows[0].person.key);
  const file = new Blob([gradebookFileText("karigor", { ...emptyClass(1), decisions: answered })]);
  const opened = (await openOwnFile(file, "karigor")).saved;
  const { rows } = await marked(files, opened.decisions);
  expect(rows).toMatchObject([{ roll: "07", files: { length: 2 }, standing: { mark: 3 } }]);
});

test("last week's file does not count as this week's", async () => {
  const files = [
    fileOf("Rahim", "7", passing(RIGHT)),
    fileOf("Mitu", "8", {}, { savedAt: "2027-01-20T00:00:00Z" }),
  ];
  const decisions = given("Roll,Name\n7,Rahim\n8,Mitu");
  expect(flagged(await marked(files, decisions), "missing")).toEqual([]);
  expect(flagged(await marked(files, decisions, "two"), "missing")).toEqual(["7"]);
  const second = given(
    worksheet([
      [51, "Rahim", "7", "2027-01-20 10:00"],
      [52, "Mitu", "8"],
    ]),
    "two",
    decisions,
  );
  expect(flagged(await marked(files, second, "two"), "missing")).toEqual(["8"]);
});

test("a missing student's report says that nothing arrived, and has no mark until one is given", async () => {
  const { noMark, nothingArrived, noneMarked, mark, comment } = feedbackText;
  const { rows } = await marked(FILES, given(SHEET));
  expect(rows.slice(2).map((row) => feedbackFor(row, key))).toEqual([
    `${noMark("one")}\n${nothingArrived}`,
    `${noMark("one")}\n${noneMarked}`,
  ]);
  const term = await marked(FILES, given(SHEET), "");
  expect(feedbackFor(term.rows[2], key)).toBe(
    `${noMark(feedbackText.term)}\n${nothingArrived}\n\n${noMark("one")}\n\n${noMark("two")}`,
  );
  const decisions = withReview(given(SHEET), {
    ...{ student: rows[2].id, assignment: "one", comment: "See me" },
    override: { mark: 2, reason: "viva", earned: 0 },
  });
  expect(feedbackFor((await marked(FILES, decisions)).rows[2], key).split("\n")).toEqual([
    ...[mark("one", 2, 3), nothingArrived, feedbackText.overridden(0, "viva"), comment("See me")],
  ]);
});

test("a roster among loose files is named as one", async () => {
  const { refused } = await marked({ ...FILES, "list.csv": SHEET });
  expect(refused).toMatchObject([{ file: "list.csv", refusal: { reason: "table" } }]);
});

test("a worksheet whose submissions fit another week says so", async () => {
  const sentOn = (...days) =>
    worksheet(days.map((day, at) => [41 + at, `S${at}`, `${at}`, `${day} January 2027, 9:00 PM`]));
  const notes = async (text, id) => (await marked(FILES, given(text, id), id)).enrolment.notes;
  expect(await notes(sentOn(15, 21, 22), "one")).toEqual([{ note: "otherWeek", title: "two" }]);
  expect(await notes(sentOn(14, 15, 22), "two")).toEqual([{ note: "otherWeek", title: "one" }]);
  expect(await notes(sentOn(9, 16, 22), "one")).toEqual([]);
});

test("the term gives up a worksheet that is then given for an assignment, and keeps any other", () => {
  const heldFor = (text) =>
    given(SHEET, "one", given(text, "")).rosters.map(({ assignment }) => assignment);
  const others = [worksheet([[51, "Rahim Uddin", "07"]]), "Roll,Name\n7,Rahim"];
  expect([SHEET, ...others].map(heldFor)).toEqual([["one"], ["", "one"], ["", "one"]]);
});

test("a worksheet that none of Moodle's files came through makes nobody late", async () => {
  const nextWeek = worksheet([[52, "Mitu Das", "08", "22 January 2027, 9:00 PM"]]);
  const [mitu] = (await marked(FILES, given(nextWeek))).rows.filter(({ person }) => person);
  expect([mitu.standing.handedIn.source, mitu.standing.late]).toEqual(["file", undefined]);
});
