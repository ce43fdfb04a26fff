import { readFileSync, renameSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { KEPT_FOR_MS } from "../src/features/classroom/gradebook/saved/tab-store";
import {
  bookFileText,
  detailText,
  feedbackText,
  flagText,
  gradebookText,
  myWorkText,
  refusalText,
  rosterText,
  reviewFormText,
  tableText,
} from "../src/i18n";
import { fileOf, zipOf } from "./classroom";
import { holding } from "./editing";
import { answer, folderWith, hydrated, karigor, useSite } from "./site";

const site = useSite();
/** It holds the published solution, so its student is flagged as similar. */
const file = (roll, name = `name${roll}`) =>
  fileOf(name, roll, { draft: { "run-tool": { code: answer("run-tool"), at: 1 } } });
const button = (page, name) => page.getByRole("button", { name, exact: true });
const marked = (page, ...counts) => page.getByText(gradebookText.finished(...counts)).waitFor();
const give = (page, path) => page.locator("input[type=file]").setInputFiles(path);

/** A real drop, since only that can carry a folder. */
async function drop(page, ...files) {
  const browser = await page.context().newCDPSession(page);
  const data = { items: [], files, dragOperationsMask: 1 };
  for (const type of ["dragEnter", "dragOver", "drop"])
    await browser.send("Input.dispatchDragEvent", { type, x: 200, y: 200, data });
}

/** All that the gradebook has in IndexedDB, as text. */
const atRest = (page) =>
  page.evaluate(async () => {
    const result = (request) =>
      new Promise((done) => (request.onsuccess = () => done(request.result)));
    const database = await result(indexedDB.open("karigor-gradebook:karigor"));
    const values = await result(database.transaction("parts").objectStore("parts").getAll());
    const text = (value) =>
      value.buffer ? new TextDecoder().decode(value) : JSON.stringify(value);
    return values.map(text).join("");
  });

async function downloaded(page, name) {
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  return readFileSync(await download.path(), "utf8");
}

test("a gradebook outlasts its files, Back and a reload, stays in its tab, and can be cleared", async () => {
  const dir = folderWith({
    "c.zip": zipOf({ "1.txt": file("1"), "2.txt": file("2") }),
    "3.txt": file("3"),
    "late/d/4.txt": file("", "rollless"),
    "late/d/node_modules/x/package.json": "{}",
    "late/e/5.docx": "",
  });
  const page = await site.open("");
  await page.goto("gradebook/");
  await hydrated(page);

  // The marking is held up until the second file has been dropped.
  let release;
  const held = new Promise((done) => (release = done));
  await page.context().route("**/*.wasm", (route) => held.then(() => route.continue()));
  await give(page, join(dir, "c.zip"));
  await drop(page, join(dir, "3.txt"));
  await page.getByText(gradebookText.queued).waitFor();
  release();
  await marked(page, 3, 3, 0);

  renameSync(join(dir, "c.zip"), join(dir, "renamed.zip"));
  await drop(page, join(dir, "late"), join(dir, "renamed.zip"));
  await marked(page, 4, 4, 1);
  await page.getByText(refusalText.noHandIn({ more: 0 })).waitFor();
  await page.getByText(gradebookText.leftOut(1)).waitFor();
  const csv = await downloaded(page, gradebookText.csv);
  expect(
    csv
      .trim()
      .split("\n")
      .map((row) => row.split(",")[0]),
  ).toEqual(["roll", "1", "2", "3"]);
  expect(await downloaded(page, gradebookText.leftOutCsv)).toMatch(/rollless.*5\.docx/s);
  const seed = await page.getByText(/^Seed/).innerText();

  await button(page, `${tableText.flagged} 1 name1`).click();
  await button(page, detailText.close).click();
  await button(page, `${tableText.flagged} 2 name2`).click();
  await page.getByRole("dialog").waitFor();
  await page.goBack();
  await page.getByRole("dialog").waitFor({ state: "detached" });
  await page.goBack();
  expect(page.url()).toBe(site.url);
  await page.goForward();
  await marked(page, 4, 4, 1);
  // A link swaps the page in place.
  await page.getByRole("contentinfo").getByRole("link").first().click();
  await button(page, gradebookText.clear).waitFor({ state: "detached" });
  await page.goBack();
  await marked(page, 4, 4, 1);
  await page.reload();
  await marked(page, 4, 4, 1);
  expect(await page.getByText(/^Seed/).innerText()).toBe(seed);
  expect(await downloaded(page, gradebookText.csv)).toBe(csv);

  const stored = await atRest(page);
  expect(stored).not.toBe("");
  expect(stored).not.toMatch(/name1|runTool|docx/);
  const other = await page.context().newPage();
  await other.goto("gradebook/");
  await hydrated(other);
  await give(other, join(dir, "3.txt"));
  await marked(other, 1, 1, 0);

  await button(page, gradebookText.clear).dblclick();
  await button(page, gradebookText.clearCancel).click();
  expect(await downloaded(page, gradebookText.csv)).toBe(csv);
  for (const tab of [other, page]) {
    await button(tab, gradebookText.clear).click();
    await button(tab, gradebookText.clearConfirm).click();
    await tab.getByText(gradebookText.cleared).waitFor();
  }
  expect(await page.getByRole("table").count()).toBe(0);
  expect(await atRest(page)).toBe("");
});

test("a class is removed after a day unused or when the device is cleared, and a full disk is admitted", async () => {
  const dir = folderWith({ "1.txt": file("1"), "2.txt": file("2") });
  const page = await site.open("gradebook/");
  const endings = [
    // From the next load on, since this one may still be writing.
    () => page.addInitScript(`Date.now = () => ${Date.now() + KEPT_FOR_MS + 60_000}`),
    () =>
      page.evaluate(() =>
        localStorage.setItem("karigor:karigor:setting:cleared", '{"v":1,"value":"1"}'),
      ),
  ];
  for (const end of endings) {
    await give(page, join(dir, "1.txt"));
    await marked(page, 1, 1, 0);
    await end();
    await page.reload();
    await hydrated(page);
    await expect.poll(() => atRest(page)).toBe("");
  }

  await page.evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("", "QuotaExceededError");
    };
  });
  await give(page, join(dir, "2.txt"));
  await marked(page, 1, 1, 0);
  await page.getByText(gradebookText.notKept).waitFor();
});

test("the command line names a student with no hand-in, and keeps rows with no roll apart", async () => {
  const dir = folderWith({
    "a/1.txt": file("1"),
    "b/2.txt": file("", "rollless"),
    "c/3.docx": "",
    "marks.csv": "from an earlier run",
  });
  const [csv, rest] = [join(dir, "marks.csv"), join(dir, "rest.csv")];
  const { code, stdout } = await karigor(["gradebook", dir, "--csv", csv, "--left-out", rest]);
  expect(stdout).toContain("Students: 2. Without a sure roll: 1. Files not marked: 1.");
  expect(readFileSync(csv, "utf8")).toMatch(/^[^\n]*\n1,name1,[^\n]*\n$/);
  expect(readFileSync(rest, "utf8")).toMatch(/\n,rollless,1,20,.*\n,,,.*3\.docx/s);
  expect(code).toBe(1);
});

test("what is typed about a student outlasts the dialog, and a reload that cuts its save short", async () => {
  const page = await site.open("gradebook/");
  page.on("dialog", (leaving) => leaving.accept());
  await give(page, join(folderWith({ "1.txt": file("1") }), "1.txt"));
  const dialog = page.getByRole("dialog");
  const name = page.getByRole("rowheader").getByRole("button", { name: "name1" });
  const fields = dialog.getByRole("textbox");
  const typed = () => fields.evaluateAll((all) => all.map(({ value }) => value));

  await name.click();
  await fields.nth(1).fill("7.5");
  await fields.nth(2).fill("viva");
  await page.keyboard.press("Escape");
  await name.getByText(flagText.markNotSet()).waitFor();
  await name.click();
  expect(await typed()).toEqual(["", "7.5", "viva"]);
  expect(await dialog.innerText()).not.toContain("viva");

  // A transaction that never ends holds up every save, as a slow disk would.
  await page.evaluate(async () => {
    const request = indexedDB.open("karigor-gradebook:karigor");
    await new Promise((done) => (request.onsuccess = done));
    const parts = request.result.transaction("parts", "readwrite").objectStore("parts");
    const spin = () => (parts.count().onsuccess = spin);
    spin();
  });
  await dialog.getByLabel(reviewFormText.comment).pressSequentially("ভালো কাজ");
  await fields.nth(2).fill("viva, twice");
  await page.reload();
  await name.click();
  expect(await typed()).toEqual(["ভালো কাজ", "7.5", "viva, twice"]);

  await button(dialog, reviewFormText.set).click();
  await dialog
    .getByText(feedbackText.mark(feedbackText.term, 7.5, 0).split("/")[0])
    .first()
    .waitFor();
  expect(await page.getByText(flagText.markNotSet()).count()).toBe(0);
  await expect
    .poll(() => page.evaluate(() => JSON.stringify(sessionStorage)), { timeout: 20_000 })
    .not.toContain("viva");
});

test("similar work has the flag sign, is counted as flagged, and passes the filter", async () => {
  const copied = { draft: { "run-agent": { code: answer("run-agent"), at: 1 } } };
  const zip = zipOf({ "1.txt": fileOf("copier", "1", copied), "2.txt": fileOf("idle", "2", {}) });
  const page = await site.open("gradebook/");
  await give(page, join(folderWith({ "c.zip": zip }), "c.zip"));
  await marked(page, 2, 1, 0);
  await page.getByLabel(tableText.onlyFlagged).check();
  const table = page.getByRole("region", { name: tableText.title });
  await expect.poll(() => table.locator("tbody th").allInnerTexts()).toEqual(["⚑ 1 copier"]);
  expect(await table.getByRole("button", { name: "run-agent" }).innerText()).toContain("⚑");
});

test("a cell with a syntax error opens on the cause, above the rules", async () => {
  const broken = fileOf("a", "1", { draft: { "run-agent": { code: "\n\nlet = = ;", at: 1 } } });
  const page = await site.open("gradebook/");
  await give(page, join(folderWith({ "1.txt": broken }), "1.txt"));
  await page.getByRole("button", { name: "1 a, run-agent" }).click();
  const text = await page.getByRole("dialog").innerText();
  expect(text.slice(0, text.indexOf("✗"))).toContain(feedbackText.firstFailure("", 3));
});

test("a file chosen before the script has come says that it waits, and is then marked", async () => {
  const page = await (await site.context()).newPage();
  const { hold, release } = holding(/\.js$/);
  await hold(page);
  await page.goto("gradebook/", { waitUntil: "commit" });
  const waits = page.getByText(myWorkText.fileWaits);
  await page.getByText(gradebookText.drop).waitFor();
  expect(await waits.isVisible()).toBe(false);
  await give(page, join(folderWith({ "1.txt": file("1") }), "1.txt"));
  await waits.waitFor();
  release();
  await marked(page, 1, 1, 0);
  expect(await waits.count()).toBe(0);
});

test("a roster among loose hand-ins is asked about, and no spreadsheet counts as a file left out", async () => {
  const files = { "1.txt": file("1"), "list.csv": "Roll,Name\n1,Mitu", "prices.csv": "75,80" };
  const dir = folderWith(files);
  const page = await site.open("gradebook/");
  await give(
    page,
    Object.keys(files).map((name) => join(dir, name)),
  );
  await page.getByText(`prices.csv: ${refusalText.table()}`).waitFor();
  await page.getByText(bookFileText.askRoster("list.csv")).waitFor();
  await marked(page, 1, 1, 0);
  await page.getByRole("button", { name: bookFileText.refuse }).click();
  await page.getByText(`list.csv: ${refusalText.table()}`).waitFor();
  await page.getByText(rosterText.about).waitFor();
  await give(page, join(dir, "list.csv"));
  await page.getByText(bookFileText.unsaved).waitFor();
});

test("the page asks before it is left while files are still being read", async () => {
  const page = await site.open("gradebook/");
  const asks = () =>
    page.evaluate(() => !dispatchEvent(new Event("beforeunload", { cancelable: true })));
  await page.evaluate(() => {
    const { arrayBuffer } = Blob.prototype;
    const released = new Promise((release) => (window.release = release));
    Blob.prototype.arrayBuffer = function () {
      return released.then(() => arrayBuffer.call(this));
    };
  });
  await give(page, join(folderWith({ "1.txt": file("1") }), "1.txt"));
  await page.getByText(gradebookText.reading(0)).waitFor();
  expect(await asks()).toBe(true);
  await page.evaluate("release()");
  await marked(page, 1, 1, 0);
  expect(await asks()).toBe(false);
});
