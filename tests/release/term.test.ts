import axe from "axe-core";
import { strFromU8, unzipSync } from "fflate";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import * as bn from "../../src/i18n/bn";
import * as en from "../../src/i18n/en";
import { siteHandler } from "../../src/site/server";
import { DESKTOP, PHONE } from "../browser";
import { zipOf } from "../classroom";
import { exerciseOn, folderWith, hydrated, karigor, serve, submit, useSite } from "../site";
import { textAt } from "../small-course";
import { download } from "../portfolio";
import { CLASS, LATE, SECRET, termCourse } from "../term";

const site = useSite();
const button = (page, name) => page.getByRole("button", { name, exact: true });
const give = (page, ...paths) => page.locator("input[type=file]").setInputFiles(paths);

async function downloaded(page, name) {
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  return download.path();
}

async function expectAccessible(page) {
  await page.evaluate(axe.source);
  expect((await page.evaluate("axe.run()")).violations).toEqual([]);
  expect(await page.evaluate("document.documentElement.scrollWidth - innerWidth")).toBe(0);
}

test.each([
  ["bn", bn, PHONE],
  ["en", en, { ...DESKTOP, viewport: { width: 1366, height: 768 } }],
])("a week, from the student's page to the reports, in %s", async (language, words, device) => {
  const { assignmentText, bookFileText, gradebookText, numeral, reviewFormText, termText } = words;
  const cwd = termCourse({}, `language: ${language}\n`);
  for (const command of ["build", "private-tests"])
    expect(await karigor([command], { cwd })).toMatchObject({ code: 0 });
  const server = await serve(siteHandler(join(cwd, "build")));
  onTestFinished(server.close);
  const context = await site.context({
    ...device,
    baseURL: server.url,
    timezoneId: "America/Lima",
  });
  const page = await context.newPage();
  await page.clock.setFixedTime("2027-01-12T12:00:00Z");

  await page.goto("lessons/two/");
  await hydrated(page);
  await expectAccessible(page);
  await exerciseOn(page, "size").getByText(assignmentText.partOf("Sizes", 8)).waitFor();
  await submit(exerciseOn(page, "size"), "export const size = Math.abs;");
  await page.goto("");
  await page.getByText(`${assignmentText.done(1, 2)} · ${assignmentText.left(4680)}`).waitFor();
  await page.getByText(numeral("23:59")).waitFor();
  await expectAccessible(page);
  await page.getByRole("link", { name: "Sizes" }).click();
  await page.getByText(assignmentText.where("Moodle <b>CSE 101</b>")).waitFor();
  await page.getByText(`${assignmentText.stages.done} · ${assignmentText.worth(8)}`).waitFor();
  await expectAccessible(page);

  await page.goto("portfolio/");
  await hydrated(page);
  const project = await download(page, words.takeHomeText.download);
  expect(project.text).toContain("minus two?");
  expect(project.text).not.toMatch(SECRET);

  const dir = folderWith({ "class.zip": zipOf(CLASS), "4.txt": LATE });
  const expectMarks = (...marks) =>
    expect
      .poll(
        () => page.locator("div:not([inert]) > * > table tbody th + td strong").allInnerTexts(),
        { timeout: 20_000 },
      )
      .toEqual(marks.map(numeral));
  await page.goto("gradebook/");
  await give(page, join(dir, "class.zip"));
  await page.getByLabel(termText.shown).selectOption("week-1");
  await expectMarks(8, 4, 8);
  await page.getByText("karigor private-tests").waitFor();
  await give(page, join(cwd, "small.private-tests.json"));
  await button(page, bookFileText.open).waitFor();
  await expectAccessible(page);
  await button(page, bookFileText.open).click();
  await expectMarks(8, 4, 4);
  await page.getByText(termText.notes.solution, { exact: true }).waitFor();
  await page.getByLabel(termText.credit).selectOption("all-or-nothing");
  await expectMarks(8, 0, 0);
  await page.getByLabel(termText.credit).selectOption("partial");

  const dialog = page.getByRole("dialog");
  await page.getByRole("button", { name: "3 Fitted, size" }).click();
  await dialog.getByText(`${termText.failedPrivate}: CANARY`).waitFor();
  await dialog.getByText(words.detailText.asStudentSees).waitFor();
  await expectAccessible(page);
  await button(dialog, words.detailText.close).click();
  await page.getByRole("rowheader").getByRole("button", { name: "<i>Half</i>" }).click();
  await dialog.getByLabel(reviewFormText.comment).pressSequentially("<b>ok</b>");
  await dialog.getByLabel(reviewFormText.mark(10)).fill("৫.৫");
  await button(dialog, reviewFormText.set).click();
  await dialog.getByText(reviewFormText.needsReason).waitFor();
  await dialog.getByLabel(reviewFormText.reason).fill("viva");
  await button(dialog, reviewFormText.set).click();
  await dialog.getByText(words.feedbackText.overridden(4, "viva")).waitFor();
  await expectAccessible(page);
  await button(dialog, words.detailText.close).click();

  await give(page, join(dir, "4.txt"));
  await expectMarks(8, 5.5, 4, 8);
  await page.reload();
  await expectMarks(8, 5.5, 4, 8);
  await page.getByText(bookFileText.unsaved).waitFor();
  await page.getByText(termText.notes.late, { exact: true }).waitFor();
  await expectAccessible(page);

  const zipped = unzipSync(readFileSync(await downloaded(page, termText.reports)));
  const saved = await downloaded(page, bookFileText.save);
  await karigor(["gradebook", saved, "--assignment", "week-1", "--feedback", "out"], { cwd });
  expect(Object.keys(zipped)).toHaveLength(4);
  for (const [name, bytes] of Object.entries(zipped)) {
    expect(`\ufeff${strFromU8(bytes)}`).toBe(textAt(cwd, `out/${name}`));
    expect(strFromU8(bytes)).not.toMatch(SECRET);
  }
  expect(textAt(cwd, "out/2-i-Half-i-feedback.txt")).toContain("<b>ok</b>");

  await button(page, gradebookText.clear).click();
  await button(page, gradebookText.clearConfirm).click();
  await page.getByText(gradebookText.cleared).waitFor();
  const cut = folderWith({ "cut.json": readFileSync(saved).subarray(0, 300) });
  await give(page, join(cut, "cut.json"));
  await button(page, bookFileText.open).click();
  await page.getByText(words.ownFaultText.damaged({ field: "" })).waitFor();
  await context.route("**/*.wasm", (route) => route.abort());
  await give(page, saved);
  await button(page, bookFileText.open).click();
  await expectMarks(8, 5.5, 4, 8);
  await expectAccessible(page);
});

test("a partial Submit keeps its marks through a later slip, and no page says meanwhile that nothing is done", async () => {
  const cwd = termCourse();
  expect(await karigor(["build"], { cwd })).toMatchObject({ code: 0 });
  const server = await serve(siteHandler(join(cwd, "build")));
  onTestFinished(server.close);
  const context = await site.context({ ...DESKTOP, baseURL: server.url, serviceWorkers: "block" });
  const page = await context.newPage();
  await page.goto("lessons/one/");
  await page
    .getByText(`${bn.assignmentText.partOf("Sizes", 2)} ${bn.assignmentText.firstTry}`)
    .waitFor();
  await page.goto("lessons/two/");
  await hydrated(page);
  for (const body of ["(n) => n", "(n) => 0 * n", "(n) => {"])
    await submit(exerciseOn(page, "size"), `export const size = ${body};`);
  await page.getByText(bn.exerciseText.versions(1)).click();
  await page.getByText(bn.exerciseText.bestVersion).waitFor();

  let release;
  const held = new Promise((resolve) => (release = resolve));
  await page.route("**/assets/page-*.js", (route) => held.then(() => route.continue()));
  await page.goto("my-work/", { waitUntil: "commit" });
  const opacity = (text) =>
    page
      .getByText(text)
      .first()
      .evaluate((said) => getComputedStyle(said).opacity);
  await expect.poll(() => opacity(bn.saveText.holds(0, 0, 0))).toBe("0");
  release();
  await hydrated(page);
  expect(await opacity(bn.saveText.holds(0, 1, 0))).toBe("1");

  await page.getByLabel(bn.saveText.name).fill("Mitu");
  await page.getByLabel(bn.saveText.roll).fill("7");
  const file = await downloaded(page, bn.saveText.download);
  const { stdout } = await karigor(["gradebook", file, "--assignment", "week-1", "--json"], {
    cwd,
  });
  expect(JSON.parse(stdout).students).toMatchObject([{ mark: 4, flags: [] }]);
});
