import fc from "fast-check";
import Papa from "papaparse";
import { expect, test } from "vitest";
import { MOODLE_HEADER, worksheet } from "../../../../../tests/rosters";
import { bn } from "../../../../base/digits";
import { openRoster, readRoster } from "./read";

const listed = (text) => readRoster(text).people.map(({ roll, name }) => `${roll} ${name}`.trim());
const CLASS = ["07 Rahim Uddin", "1907012 নুসরাত জাহান"];

test.each([
  ["a plain list", "roll,name\n07,Rahim Uddin\n1907012,নুসরাত জাহান\n"],
  [
    "Bengali headings and digits",
    "ক্রমিক নং,শিক্ষার্থীর নাম,রোল নম্বর\n১,Rahim Uddin,০৭\n২,নুসরাত জাহান,১৯০৭০১২",
  ],
  [
    "a title with commas over semicolons",
    "CSE 101, Section A, 2027\n\nSL;Student's Name;Roll No.\n1;Rahim Uddin;07\n;;\n2;নুসরাত জাহান;1907012",
  ],
  ["a title that is itself a heading", "Students\n07;Rahim Uddin\n1907012;নুসরাত জাহান"],
  [
    "Excel's sep line, and mixed line ends",
    "sep=;\r\nName;ID\rRahim Uddin;07\nনুসরাত জাহান;1907012\r\n",
  ],
  ["no header, and a serial number", "1,07,Rahim Uddin\n2,1907012,নুসরাত জাহান"],
  [
    "a roll before a registration number",
    "ID,Reg No,Roll (রোল),Name,Father's name\n1,55,07,Rahim Uddin,A\n2,56,1907012,নুসরাত জাহান,B",
  ],
  [
    "numbers as spreadsheets leave them",
    'Roll,Name\n"=""07""",Rahim Uddin\n"19,07,012.00",নুসরাত জাহান',
  ],
  [
    "a header and a student that come twice",
    "Roll,Name\n07,Rahim Uddin\nRoll,Name\n07,Rahim Uddin\n1907012, নুসরাত\u00a0জাহান ",
  ],
  ["wide digits and thousands", "Roll;Name\n０７;Rahim Uddin\n1.907.012;নুসরাত জাহান"],
  ["an exponent that has lost no digit", "07,Rahim Uddin\n1.907012E+06,নুসরাত জাহান"],
  ["a total", "Roll,Name\n07,Rahim Uddin\n1907012,নুসরাত জাহান\nমোট,২\n,Total: 2"],
])("%s", (_, text) => expect(listed(text)).toEqual(CLASS));

test("Google Classroom's rows of dates and points are not students, and are listed", () => {
  const text =
    "Last Name,First Name,Email Address,Week 1\nDate,,,15-Jan\n,,Points,100\nClass average,,,80\nUddin,Rahim,u1907007@example.edu,80";
  expect(readRoster(text)).toMatchObject({
    people: [{ name: "Rahim Uddin", roll: "", otherRolls: ["1907007"] }],
    passedOver: [{ row: 2 }, { row: 3 }, { row: 4 }],
  });
});

test("Moodle's worksheet is known by its headings or, in another language, by its layout", () => {
  const students = [
    [41, "Rahim Uddin", "07", "Friday, 15 January 2027, 5:03 PM"],
    [42, "Mitu Das", "08"],
  ];
  const columns = {
    identifier: 0,
    name: 1,
    grade: 5,
    maximum: 6,
    submitted: 8,
    graded: 9,
    feedback: 10,
  };
  const header = MOODLE_HEADER.map((_, at) => `ঘর ${"কখগঘঙচছজঝঞট"[at]}`);
  const translated = worksheet(students, { header, maximum: "10,00" }).replaceAll(
    "Participant",
    "অংশগ্রহণকারী",
  );
  for (const text of [worksheet(students), translated]) {
    expect(readRoster(text)).toMatchObject({
      people: [{ name: "Rahim Uddin", participant: "41" }, { participant: "42" }],
      worksheet: { columns },
    });
  }
});

test("namesakes with no roll stay two students", () => {
  expect(new Set(readRoster("Name\nRahim\nRahim").people.map(({ key }) => key)).size).toBe(2);
});

test.each([
  ["", { fault: "nobody" }],
  ["Roll,Name\n", { fault: "nobody" }],
  ["55,07,Rahim\n59,12,Mitu", { fault: "noColumns" }],
  ['Roll,Name\n1,Mitu\n2,"Rahim\n3,Tanvir', { fault: "quote", row: 3 }],
  ["Name,Roll\nUddin, Rahim,7", { fault: "extraCells", row: 2 }],
  ["Roll,Name\n7,???? ?????", { fault: "lostLetters", row: 2 }],
  ["Roll,Name\n2.02E+11,Rahim", { fault: "rounded", row: 2, value: "2.02E+11" }],
  [Buffer.from("Roll,Name\n7,Rahim", "utf16le"), { fault: "notUtf8" }],
  ["PK\x03\x04", { fault: "workbook" }],
  [`Roll\n${[...Array(5001).keys()].join("\n")}`, { fault: "tooMany", limit: 5000 }],
])(
  "a file that cannot be read for certain is refused with its cause (%#)",
  async (content, fault) => {
    expect(await openRoster(new Blob([content]))).toEqual(fault);
  },
);

test("however a list is saved, it has the same students", () => {
  const name = fc.constantFrom("Rahim Uddin", "Das, Mitu", 'Tanvir "Tanu" Hasan', "নুসরাত; জাহান");
  const form = fc.record({
    delimiter: fc.constantFrom(",", ";", "\t", "|"),
    newline: fc.constantFrom("\n", "\r\n", "\r"),
    quotes: fc.boolean(),
    above: fc.subarray([["CSE 101, spring; list"], [], ["Teacher", "A. Karim"], ["", ""]]),
    digits: fc.constantFrom(String, bn),
  });
  fc.assert(
    fc.property(fc.array(name, { minLength: 1 }), form, (names, { above, digits, ...format }) => {
      const rows = names.flatMap((each, at) => [
        [each, digits(100 + at)],
        ["", ""],
      ]);
      const text = Papa.unparse([...above, ["Name", "Roll"], ...rows], format);
      expect(listed(text)).toEqual(names.map((each, at) => `${100 + at} ${each}`));
    }),
    { seed: 1 },
  );
});

test("a file that is one long line is refused, and does not take the square of its length", () => {
  for (const unit of ["Roll>", ".1"])
    expect(readRoster(`${unit.repeat(400_000)}@`)).toEqual({ fault: "noColumns" });
});
