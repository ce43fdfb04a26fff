/** Names the slip behind an error from the text of its line, where the engine's words would mislead. */
import { slipText, sourceText } from "../../i18n";
import type { Failure } from "../verdict";
import { unclosedBrace } from "./braces";
import { withoutProse } from "./prose";

/** A sign of Python on a line, what it is called there, and how JavaScript says it. */
type Habit = [sign: RegExp, python: string, javascript: string];

const SYNTAX: Habit[] = [
  [/^\s*#|\s#(?![\w$])/, "#", "//"],
  [/\belif\b/, "elif", "else if (…) { … }"],
  [/\bexcept\b|\btry\s*:/, "try: … except", "try { … } catch (error) { … }"],
  [/\braise\b/, "raise", 'throw new Error("…")'],
  [/\blambda\b/, "lambda x: …", "(x) => …"],
  [/\[[^\]]+\bfor\b.+\bin\b/, "[… for x in list]", "list.map((x) => …)"],
  [/\bfor\s+[\w, ]+\s+in\b/, "for x in list:", "for (const x of list) { … }"],
  [/\bis\s/, "is", "==="],
  [/\bnot\s+in\b/, "x not in list", "!list.includes(x)"],
  [/\band\s/, "and", "&&"],
  [/\bor\s/, "or", "||"],
  [/\bnot\s/, "not", "!"],
  [/^\s*(?:if|while|else|class)\b[^{;]*:\s*$/, "if x:", "if (x) { … }"],
  [/\S\s+if\s[^{;]+\selse\s/, "a if x else b", "x ? a : b"],
  [/\bf""/, 'f"{x}"', "`${x}`"],
  [/""""/, '"""', "/* … */"],
  [/[\w)\]]\[[^[\]?{]*:[^[\]]*\]/, "list[a:b]", "list.slice(a, b)"],
  [/^\s*(?:from [\w.]+ import |import \w+\s*$)/, "import json", 'import { … } from "course"'],
];

const NAMES: Record<string, string> = {
  print: "console.log(…)",
  True: "true",
  False: "false",
  None: "null",
  len: "list.length",
  str: "String(x)",
  int: "Math.trunc(Number(x))",
  float: "Number(x)",
  range: "for (let i = 0; i < n; i++)",
  enumerate: "list.entries()",
  isinstance: 'typeof x === "string"',
  json: "JSON.stringify(…), JSON.parse(…)",
  Exception: "new Error(…)",
  ValueError: "new Error(…)",
  dict: "{}",
  max: "Math.max(…)",
  min: "Math.min(…)",
  pass: "{ }",
};

/** Types written bare in a schema, with their names in JSON Schema where those differ. */
const TYPES: Record<string, string> = {
  ...{ str: "string", int: "integer", float: "number", bool: "boolean", dict: "object" },
  ...{ string: "", integer: "", number: "", boolean: "", object: "", array: "" },
};

const METHODS: Habit[] = [
  [/\.append\(/, "append", "push"],
  [/\.extend\(/, "extend", "push(...list)"],
  [/\.items\(\)/, "x.items()", "Object.entries(x)"],
  [/\.[lr]?strip\(/, "strip", "trim"],
  [/\.lower\(/, "lower", "toLowerCase"],
  [/\.upper\(/, "upper", "toUpperCase"],
  [/\.startswith\(/, "startswith", "startsWith"],
  [/\.endswith\(/, "endswith", "endsWith"],
  [/\.copy\(\)/, "copy()", "[...list]"],
  [/""\.join\(/, '",".join(list)', 'list.join(",")'],
  [/""\.format\(/, "format", "`${x}`"],
  [/\bJSON\.(?:dumps|loads)\(/, "dumps, loads", "JSON.stringify, JSON.parse"],
];
/** A Map has these too, so they are blamed only in code that makes none. */
const DICT_METHODS: Habit[] = [
  [/\w\.get\(/, "x.get(key)", "x[key]"],
  [/\w\.keys\(\)/, "x.keys()", "Object.keys(x)"],
  [/\w\.values\(\)/, "x.values()", "Object.values(x)"],
];

/** Where a parser stumbles on a block that is still open: the file's end, or a line that closes or follows one. */
const AFTER_A_BLOCK = /^\s*(?:$|\}|export |else\b|catch\b)/;
const INVISIBLE = /[\u00ad\u200b-\u200f\u202a-\u202e\u2060]/;

/** The start of a line, with each of its texts as `""` and no comment. */
function codeAt(source: string, line = 0): string {
  const text = (source.split("\n")[line - 1] ?? "").slice(0, 400);
  return withoutProse(text, (_, isText) => (isText ? '""' : ""));
}

function habitIn(code: string, habits: Habit[]): string | undefined {
  const [, python, javascript] = habits.find(([sign]) => sign.test(code)) ?? [];
  return python && javascript && slipText.python(python, javascript);
}

/** Characters that look right and are not. */
function strayIn(code: string): string | undefined {
  const invisible = INVISIBLE.exec(code)?.[0];
  if (invisible)
    return slipText.invisible(invisible.charCodeAt(0).toString(16).toUpperCase().padStart(4, "0"));
  if (/(?:^|[^\p{L}\p{M}_\d০-৯])\d*[০-৯]/u.test(code)) return slipText.bengaliDigits;
  return /[“”‘’]/.test(code) ? sourceText.curlyQuotes : undefined;
}

/** `detail` is in the words of Sucrase or, with `byEngine`, of an engine that refused what Sucrase took. */
export function syntaxFailure(
  source: string,
  detail: string,
  line?: number,
  byEngine = false,
): Failure {
  const code = codeAt(source, line);
  const said = (message: string): Failure => ({ code: "syntax", message, detail, line });
  if (/^[ \t]*(?:async +)?def \w+\(/m.test(source))
    return { code: "syntax", message: sourceText.python, line };
  if (/redefinition|already been declared/.test(detail)) return said(sourceText.twice());
  if (byEngine && /\bawait\b/.test(code)) return said(slipText.await);
  const known = strayIn(code) ?? habitIn(code, SYNTAX);
  const opened = !known && AFTER_A_BLOCK.test(code) && unclosedBrace(source);
  if (opened) return { ...said(slipText.unclosedBrace), line: opened };
  return said(
    known ??
      (/Unterminated (?:string|template)/.test(detail) ? slipText.unclosed : sourceText.syntax),
  );
}

/** The slip behind an error that was thrown at this line, if it has one. */
export function slipBehind(detail: string, source: string, line?: number): string | undefined {
  const code = codeAt(source, line);
  const [, name] = /^ReferenceError: '?([^' ]+)'? is not defined/.exec(detail) ?? [];
  if (name === "await") return slipText.await;
  if (name && Object.hasOwn(TYPES, name) && !code.includes(`${name}(`))
    return slipText.unquoted(name, TYPES[name] || name);
  if (name && Object.hasOwn(NAMES, name)) return slipText.python(name, NAMES[name] as string);
  if (name === "self" && /\bclass\b/.test(source)) return slipText.python(name, "this");
  if (name && /^\s*([\w$]+)\s*=(?!=)/.exec(code)?.[1] === name) return slipText.undeclared(name);
  if (name) return strayIn(name);
  if (!/^TypeError: .*not a function/.test(detail)) return undefined;
  const methods = /\bnew (?:Map|Set|URL)/.test(source) ? METHODS : [...METHODS, ...DICT_METHODS];
  return habitIn(code, methods) ?? strayIn(code);
}
