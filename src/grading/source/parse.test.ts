import { expect, test } from "vitest";
import { sourceText } from "../../i18n";
import { compileAnswer } from "../compile";

const nested = (opening, closing, depth) =>
  `const f = ${opening.repeat(depth)}1${closing.repeat(depth)};`;

const DOUBLING = [
  ["a parameter's default", "(a = ", ") => 1"],
  ["an async one's", "async (a = ", ") => 1"],
  ["a condition", "a ? (", ") : b => 1"],
  ["a type assertion", "<T>(", ")"],
];

test.each(DOUBLING)("%s inside itself is read five deep, and refused at sixty", (_, ...around) => {
  expect(compileAnswer(nested(...around, 5), "submit")).toBeTypeOf("string");
  expect(compileAnswer(nested(...around, 60), "submit")).toMatchObject({
    message: sourceText.tooDeep,
  });
});

test.each([
  "all.map(({ a, b }: Pair, at = f<T>((c) => c)): T => (a ? (b) : at));\n",
  "if (a < b) c++;\n",
])("the longest answer, of nothing but %s, is within the limit", (line) => {
  expect(compileAnswer(line.repeat(100_000 / line.length), "submit")).toBeTypeOf("string");
});
