import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { gradebookFileText, openOwnFile } from "./own-files";

const TEXT = readFileSync("tests/fixtures/gradebook-v1.json", "utf8");
const open = (text) => openOwnFile(new Blob([text]), "small");
const savedAgain = async (text) => JSON.parse(gradebookFileText("small", (await open(text)).saved));

test("a gradebook of version 1 opens whole", async () => {
  // A later version may give the file, or the hand-ins in it, another number, and know more kinds of record.
  const held = (key, value) =>
    key === "version" || JSON.stringify(value) === "{}" ? undefined : value;
  const content = ({ files, ...rest }) => ({
    ...rest,
    version: undefined,
    files: files.map(({ text, ...file }) => ({
      ...file,
      handIn: text && JSON.parse(text, held),
    })),
  });
  expect(content(await savedAgain(TEXT))).toEqual(content(JSON.parse(TEXT)));
});

test.each(["prototype", "constructor"])("what is kept under the id %s is not lost", async (id) => {
  const text = TEXT.replace('"week-2":', `"${id}":`).replace('{"size":"', `{"${id}":"`);
  const { decisions, privateTests } = await savedAgain(text);
  expect([Object.keys(decisions.credit), Object.keys(privateTests)]).toEqual([[id], [id]]);
});

test.each([
  ['"seed":7', '"seed":7.5', "seed"],
  ['"mark":6.5', '"mark":1e999', "decisions.reviews.0.override.mark"],
  ['"all-or-nothing"', '"some"', "decisions.credit.week-2"],
  ['"skipped":true', '"skipped":1', "files.0"],
  ['"results":', '"other":', "results"],
])("%s changed to %s is damage at %s", async (from, to, field) => {
  expect(await open(TEXT.replace(from, to))).toEqual({ fault: "damaged", field });
});
