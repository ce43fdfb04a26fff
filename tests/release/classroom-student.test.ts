import axe from "axe-core";
import { expect, test } from "vitest";
import { pack } from "../../src/features/classroom/hand-in/packed";
import { clearText, importText, myWorkText, saveText } from "../../src/i18n";
import { DESKTOP, PHONE } from "../browser";
import { fileOf } from "../classroom";
import { button, downloadBy, DUMP, paste, stored, visit, withStorage } from "../my-work-page";
import { answer, exerciseOn, hydrated, LOOP, plainEditor, useSite, xpOn } from "../site";

const site = useSite();

test("copied text can be pasted on another device, and a broken paste says why", async () => {
  const permissions = ["clipboard-read", "clipboard-write"];
  const page = await withStorage(site, DUMP, "my-work/", { ...PHONE, permissions });
  await button(page, saveText.copy).click();
  await page.getByText("কপি হয়েছে").waitFor();
  const text = await page.evaluate(() => navigator.clipboard.readText());

  const other = await site.open("my-work/", PHONE);
  await paste(other, text.slice(0, 500));
  await other.getByText("শুরু বা শেষ নেই").waitFor();
  await paste(other, `স্যার, এই যে:\n${text}`);
  await other.getByText(importText.unreadable(1)).waitFor();
  await button(other, clearText.start).click();
  await other.evaluate(axe.source);
  expect((await other.evaluate("axe.run()")).violations).toEqual([]);
  expect(await other.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  await button(other, importText.confirm).click();
  await expect.poll(() => xpOn(other)).toBe(30);

  await paste(other, pack(fileOf("করিম", "08")));
  await other.getByText(importText.whose("০৭ নুসরাত জাহান")).waitFor();
});

test("the share sheet gets a .txt, and without a clipboard the text is shown", async () => {
  const context = await site.context(PHONE);
  await context.addInitScript(() => {
    navigator.canShare = () => true;
    navigator.share = async ({ files: [file] }) =>
      (window.shared = [file.name, file.type, await file.text()]);
    Object.defineProperty(navigator, "clipboard", { value: undefined });
    document.execCommand = () => false;
  });
  const page = await visit(await context.newPage(), "my-work/");
  await button(page, saveText.share).click();
  await button(page, saveText.nameless).click();
  await page.getByText(saveText.sent.shared()).waitFor();
  const [name, type, text] = await page.evaluate("shared");
  expect([name.slice(-4), type, JSON.parse(text).version]).toEqual([".txt", "text/plain", 4]);
  await button(page, saveText.copy).click();
  await button(page, saveText.nameless).click();
  expect(await page.getByLabel(saveText.byHand).inputValue()).toContain("[karigor:end]");
});

test("clearing offers the file first, and empties every open tab for good", async () => {
  const neighbour = { "karigor:another:draft:a": "theirs" };
  const lesson = await withStorage(site, { ...DUMP, ...neighbour }, LOOP, DESKTOP);
  const exercise = exerciseOn(lesson, "run-tool");
  await (await plainEditor(exercise)).fill("// গোপন");
  const page = await visit(await lesson.context().newPage(), "my-work/");
  await button(page, clearText.start).click();
  const file = JSON.parse((await downloadBy(page, saveText.download)).buffer);
  await button(page, saveText.yes).click();
  expect(file.records.draft["run-tool"].code).toBe("// গোপন");
  expect(file.unreadable).toMatchObject([{ key: "draft:from-the-future" }]);

  await Promise.all([lesson.waitForEvent("load"), button(page, clearText.confirm).click()]);
  await page.getByText(myWorkText.cleared).waitFor();
  expect(await page.getByLabel(saveText.name, { exact: true }).inputValue()).toBe("");
  await hydrated(lesson);
  const editor = await plainEditor(exercise);
  await editor.press("Control+z");
  expect(await editor.inputValue()).toBe(answer("run-tool", "starter"));
  const keys = Object.keys(await stored(lesson)).filter((key) => !key.includes(":setting:"));
  expect(keys.sort()).toEqual([...Object.keys(neighbour), "karigor:karigor:draft:from-the-future"]);
});

test("a tab that slept through the clearing cannot write its code back", async () => {
  const lesson = await site.open(LOOP);
  const editor = await plainEditor(exerciseOn(lesson, "run-tool"));
  // A tab hears no storage event for its own write, just as if it had been frozen.
  await lesson.evaluate(() =>
    localStorage.setItem("karigor:karigor:setting:cleared", '{"v":1,"value":"5"}'),
  );
  await editor.fill("// আগের জনের");
  expect(JSON.stringify(await stored(lesson))).not.toContain("আগের জনের");
});
