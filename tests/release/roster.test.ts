import axe from "axe-core";
import { existsSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import * as bn from "../../src/i18n/bn";
import * as en from "../../src/i18n/en";
import { siteHandler } from "../../src/site/server";
import { DESKTOP, PHONE } from "../browser";
import { zipOf } from "../classroom";
import { cellsOf, MOODLE_CLASS, MOODLE_SHEET, worksheet } from "../rosters";
import { folderWith, karigor, serve, useSite } from "../site";
import { textAt } from "../small-course";
import { termCourse } from "../term";

const site = useSite();
const given = () =>
  folderWith({
    "class.zip": zipOf(MOODLE_CLASS),
    "sheet.csv": MOODLE_SHEET,
    "next.csv": worksheet([[9001, "রহিম", "1"]]),
    "bad.csv": "Roll,Name\n2.02E+11,Rahim",
  });
const gradesIn = (csv) =>
  cellsOf(csv)
    .slice(1)
    .map((cells) => cells[5]);

test("the command line lists what is in doubt, takes an answer, and fills in the worksheet", async () => {
  const [cwd, dir] = [termCourse(), given()];
  const run = (...args) =>
    karigor(["gradebook", "--assignment", "week-1", "--book", "b.gradebook.json", ...args], {
      cwd,
    });
  const first = await run(
    join(dir, "class.zip"),
    "--roster",
    join(dir, "sheet.csv"),
    "--worksheet",
    "out.csv",
  );
  expect(first.stdout).toContain("May be 1907003 Tanvir Hasan; or 1907004 Tanvir Hasan.");
  expect(first.stdout).toContain("1907002 Mitu Das: 100% like 1907001 Rahim Uddin");
  expect([first.code, gradesIn(textAt(cwd, "out.csv"))]).toEqual([1, ["20", "20", "", ""]]);

  await run("--match", "tanvir hasan=১৯০৭০০৪");
  const { students } = JSON.parse((await run("--json", "--worksheet", "out.csv")).stdout);
  expect(students.map(({ flags }) => flags.map(({ kind }) => kind))).toEqual([
    ["similar"],
    ["late", "similar"],
    ["missing"],
    [],
  ]);
  expect(gradesIn(textAt(cwd, "out.csv"))).toEqual(["20", "20", "", "10"]);
  expect((await run("--compare", "1907001")).stdout).toMatch(
    /^= +let text = ""; +\| = +let out = "";$/m,
  );

  for (const [args, says] of [
    [["--roster", join(dir, "bad.csv")], "2.02E+11 in row 2"],
    [["--roster", "out.csv", "--worksheet", "out.csv"], "write over the roster"],
    [["--assignment", "week-2", "--roster", join(dir, "sheet.csv")], "worksheet for week-1"],
    [["--roster", join(dir, "next.csv")], "as sheet.csv, which week-1 has"],
    [["--match", "Tanvir Hasan=Tanvir Hasan"], "more than one student"],
    [["--assignment", "week-2", "--worksheet", "out.csv"], "another assignment's"],
  ])
    expect(await run(...args)).toMatchObject({ code: 2, stderr: expect.stringContaining(says) });

  const forTerm = (...args) => karigor(["gradebook", "--worksheet", "term.csv", ...args], { cwd });
  const afresh = [join(dir, "class.zip"), "--roster", join(dir, "sheet.csv")];
  for (const [args, says] of [
    [["--book", "b.gradebook.json"], "Add --assignment week-1"],
    [["--book", "mistyped.json"], "no gradebook at mistyped.json"],
    [afresh, "--assignment ID, or --term"],
    [[...afresh, "--term"], 'the due date of "Sizes"'],
    [[...afresh, "--assignment", "week-2"], 'the due date of "Sizes"'],
  ])
    expect(await forTerm(...args)).toMatchObject({
      code: 2,
      stderr: expect.stringContaining(says),
    });
  expect(existsSync(join(cwd, "term.csv"))).toBe(false);
  await forTerm(...afresh, "--term", "--despite-dates");
  expect(gradesIn(textAt(cwd, "term.csv"))).toEqual(["6.67", "6.67", "", ""]);

  await run("--no-roster");
  await run("--roster", join(dir, "next.csv"), "--worksheet", "out.csv");
  expect(gradesIn(textAt(cwd, "out.csv"))).toEqual(["80"]);
});

test.each([
  ["bn", bn, PHONE],
  ["en", en, { ...DESKTOP, viewport: { width: 1366, height: 768 } }],
])(
  "the page asks, remembers, shows copies and gives the command line's worksheet, in %s",
  async (language, words, device) => {
    const { bookFileText, copiesText, rosterFaultText, rosterText, termText } = words;
    const [cwd, dir] = [termCourse({}, `language: ${language}\n`), given()];
    expect(await karigor(["build"], { cwd })).toMatchObject({ code: 0 });
    // The page is not given them, so the command line must not have them either.
    rmSync(join(cwd, "graders/size/private.ts"));
    const server = await serve(siteHandler(join(cwd, "build")));
    onTestFinished(server.close);
    const page = await (await site.context({ ...device, baseURL: server.url })).newPage();
    page.on("dialog", (dialog) => dialog.accept());
    const button = (name) => page.getByRole("button", { name, exact: true });
    const during = async (event, name) =>
      (await Promise.all([page.waitForEvent(event), button(name).click()]))[0];
    const expectMissing = (count) =>
      page.getByText(rosterText.summary("sheet.csv", 4, count)).waitFor();
    async function expectAccessible() {
      await page.evaluate(axe.source);
      expect((await page.evaluate("axe.run()")).violations).toEqual([]);
      expect(await page.evaluate("document.documentElement.scrollWidth - innerWidth")).toBe(0);
    }

    await page.goto("gradebook/");
    await page
      .locator("input[type=file]")
      .setInputFiles(["class.zip", "sheet.csv"].map((name) => join(dir, name)));
    await expectMissing(2);
    await page.getByText(rosterText.whichAssignment).waitFor();
    await page.getByText(words.rosterNoteText.otherWeek({ title: "Sizes" })).waitFor();
    await button(rosterText.despiteDates(words.feedbackText.term)).waitFor();
    expect(await button(rosterText.worksheet).count()).toBe(0);
    await page.getByLabel(termText.shown).selectOption("week-1");
    await button(rosterText.adopt("Sizes")).click();
    await page.getByText(rosterText.filled("Sizes", 2, 2)).waitFor();
    await (await during("filechooser", rosterText.replace)).setFiles(join(dir, "bad.csv"));
    await page.getByText(rosterFaultText.rounded({ row: 2, value: "2.02E+11" })).waitFor();
    await page.locator("input[type=file]").setInputFiles(join(dir, "next.csv"));
    await page.getByText(words.clashText.differs({ owner: "week-1", file: "sheet.csv" })).waitFor();
    await page.getByText(`size: ${copiesText.group(2, false)}`).click();
    await button(copiesText.compare).first().click();
    await page.locator("mark", { hasText: 'let out = "";' }).waitFor();
    await page.getByText("// <b>mine</b>").waitFor();
    await expectAccessible();

    await page
      .getByLabel("Tanvir Hasan", { exact: true })
      .selectOption({ label: "1907004 Tanvir Hasan" });
    await button(rosterText.confirm).click();
    await expectMissing(1);
    await page.locator("#roster-title:focus").waitFor();
    await page.reload();
    await expectMissing(1);
    await page.getByText(rosterText.matched(3)).click();
    await expectAccessible();
    const sheet = readFileSync(
      await (await during("download", rosterText.worksheet)).path(),
      "utf8",
    );
    expect(gradesIn(sheet)).toEqual(["20", "20", "", "10"]);
    const book = await (await during("download", bookFileText.save)).path();
    await karigor(["gradebook", book, "--assignment", "week-1", "--worksheet", "out.csv"], { cwd });
    expect(readFileSync(join(cwd, "out.csv"), "utf8")).toBe(sheet);

    await page.getByRole("button", { name: "1907003 Tanvir Hasan" }).click();
    await page
      .getByRole("dialog")
      .getByText(words.flagText.missing({ maybe: [] }))
      .waitFor();
    await page.getByLabel(words.reviewFormText.comment).fill("Mine");
    await page.keyboard.press("Escape");
    const colleague = ["--assignment", "week-1", "--student", "1907003", "--comment", "<i>Theirs"];
    await karigor(["gradebook", "--book", book, ...colleague], { cwd });
    await page.locator("input[type=file]").setInputFiles(book);
    await button(bookFileText.open).click();
    const listedUnder = (title) => page.locator(".notice", { hasText: title }).locator("li");
    await listedUnder(bookFileText.replaced).waitFor();
    await page.getByRole("progressbar").waitFor({ state: "detached" });
    await page.reload();
    expect(await listedUnder(bookFileText.replaced).innerText()).toBe(
      "1907003 Tanvir Hasan, week-1: “Mine”",
    );
    await expectMissing(1);
    await button(bookFileText.dismiss).click();
    await listedUnder(bookFileText.replaced).waitFor({ state: "detached" });
    await page.getByText(rosterText.matched(3)).click();
    await button(rosterText.undo).click();
    await expectMissing(2);

    // Another week only borrows this roster, and cannot remove it.
    await page.getByLabel(termText.shown).selectOption("week-2");
    await page.getByText(rosterText.borrowed("Sizes")).waitFor();
    expect(await button(rosterText.remove).count()).toBe(0);
    await page.getByLabel(termText.shown).selectOption("week-1");
    await button(rosterText.remove).click();
    await page.getByText(rosterText.about).waitFor();
    expect(await listedUnder(bookFileText.strays).innerText()).toContain("“<i>Theirs”");
    await expectAccessible();

    // Among loose files, a list could be a student's.
    const loose = folderWith({ "9.txt": "a note", "list.csv": "Roll,Name\n1907009,Jui Sen" });
    await page
      .locator("input[type=file]")
      .setInputFiles(["9.txt", "list.csv"].map((name) => join(loose, name)));
    await page.getByText(bookFileText.askRoster("list.csv")).waitFor();
    expect(await page.getByText(rosterText.about).count()).toBe(1);
    await button(bookFileText.open).click();
    await page.getByText(rosterText.summary("list.csv", 1, 1)).waitFor();
  },
);
