import fc from "fast-check";
import Papa from "papaparse";
import { expect, test } from "vitest";
import { sheet } from "../../../../../tests/marking";
import { cellsOf, worksheet } from "../../../../../tests/rosters";
import { assess } from "../assessment/assess";
import { withReview } from "../assessment/decisions";
import { clashOf, mayAdopt } from "./clash";
import { filledWorksheet } from "./worksheet";
import { FILES, given, graded, marked, SHEET } from "../../../../../tests/enrolled";

test("the worksheet has each grade scaled, and every other cell as it was, however it was saved again", async () => {
  const resaved = `Week one\n\n${worksheet([[41, "Rahim", "07"]])
    .slice(1)
    .replaceAll(",", ";")};;\n`;
  expect(
    cellsOf(filledWorksheet(await marked(FILES, given(resaved))).text).map((cells) => [
      cells.length,
      cells[5],
    ]),
  ).toEqual([
    [11, "Grade"],
    [11, "100"],
  ]);
  const { text, graded, left } = filledWorksheet(await marked(FILES, given(SHEET)));
  const [before, after] = [cellsOf(SHEET), cellsOf(text)];
  const others = (rows) => rows.map((cells) => cells.filter((_, at) => at !== 5 && at !== 10));
  expect(others(after)).toEqual(others(before));
  expect(after.map((cells) => cells[5])).toEqual(["Grade", "20", "10", "", ""]);
  expect(after[2][10]).toContain("✗ three");
  expect([graded, left.length]).toEqual([2, 2]);
});

test("a comment stays text in Moodle's page, in PHP's reader and in a spreadsheet", async () => {
  const decisions = given(SHEET);
  const book = await graded(FILES, decisions);
  const piece = fc.constantFrom("<b>", "&amp;", '"', "\\", ";", "=", "-", "@", " ", "x", "\nবেশ");
  fc.assert(
    fc.property(fc.array(piece), (pieces) => {
      const comment = `a${pieces.join("")}z`;
      const change = { student: book.rows[0].id, assignment: "one", comment };
      const reviewed = assess(book, {
        assignment: "one",
        decisions: withReview(decisions, change),
      });
      const html = cellsOf(filledWorksheet(reviewed).text)[2][10];
      const bare = html.replace(/<\/?p>/g, "").replaceAll("<br>", "\n");
      expect(bare).not.toMatch(/[<>"\\]|; *[=+@-]/);
      expect(bare.replace(/&#(\d+);/g, (_, code) => String.fromCharCode(code))).toContain(comment);
    }),
    { seed: 1, numRuns: 50 },
  );
});

test("a worksheet is filled in only for its own assignment, and only out of a number", async () => {
  const faultOf = async (...args) => filledWorksheet(await marked(FILES, ...args)).fault;
  expect(await faultOf(given("Roll,Name\n7,Rahim"))).toBe("noWorksheet");
  expect(await faultOf(given(SHEET), "two")).toBe("borrowed");
  expect(["one", "two", ""].map((id) => clashOf(SHEET, id, given(SHEET))?.owner)).toEqual([
    undefined,
    "one",
    "one",
  ]);
  expect(await faultOf(given(SHEET.replace("Maximum Grade", "Scale")))).toBe("noMaximum");
  const other = await marked(FILES, given(worksheet([[51, "Rahim Uddin", "07"]])));
  expect(other.enrolment.notes).toEqual([{ note: "otherAssignment" }]);
});

test("an assignment can adopt the term's worksheet, unless another assignment has that one", () => {
  const weekOne = given(SHEET);
  const another = worksheet([[51, "Rahim Uddin", "07"]]);
  const cases = [given(SHEET, ""), given(another, "", weekOne), given(SHEET, "", weekOne), weekOne];
  expect(cases.map((decisions) => mayAdopt(decisions, "two"))).toEqual([true, true, false, false]);
});

test("next week's worksheet does not take the place of this week's, though a fresh one or a plain list may", () => {
  const nextWeek = worksheet([[51, "Rahim Uddin", "07"]]);
  const fresh = worksheet([
    [41, "Rahim Uddin", "07"],
    [45, "New", "11"],
  ]);
  const list = "Roll,Name\n7,Rahim";
  const clash = (text, held, id = "one") => clashOf(text, id, given(held, id))?.clash;
  expect([nextWeek, fresh, list].map((text) => clash(text, SHEET))).toEqual([
    "differs",
    undefined,
    undefined,
  ]);
  expect([clash(nextWeek, list), clash(nextWeek, SHEET, "")]).toEqual([undefined, undefined]);
});

test("a grade that Moodle already has is listed where the upload would change it", async () => {
  const [header, ...rows] = cellsOf(SHEET);
  const regraded = rows.map((cells, at) => cells.with(5, ["20,00", "19.50", "7.00", ""][at]));
  const { changed } = filledWorksheet(
    await marked(FILES, given(Papa.unparse([header, ...regraded]))),
  );
  expect(changed).toMatchObject([{ row: { roll: "08" }, was: 19.5, now: 10 }]);
});

test("a grade and a percentage come from the mark before it is rounded", async () => {
  const decisions = given(SHEET);
  const book = await graded(FILES, decisions);
  const assignments = [{ ...book.key.assignments[0], outOf: 0.25 }];
  const assessed = assess(
    { ...book, key: { ...book.key, assignments } },
    { assignment: "one", decisions },
  );
  expect(sheet(assessed)[1]).toMatchObject({ mark: "0.13", percent: "50" });
  expect(cellsOf(filledWorksheet(assessed).text)[2][5]).toBe("10");
});
