/** An answer as Sucrase reads it. A second parser would add a tenth to the first verdict's download. */
import { IdentifierRole as Role } from "sucrase/dist/esm/parser/tokenizer";
import { formatTokenType } from "sucrase/dist/esm/parser/tokenizer/types";
import { state } from "sucrase/dist/esm/parser/traverser/base";
import { parseTypeScript } from "./parse";

export interface Token {
  /** "name", "string", "num", or the keyword or sign itself. */
  kind: string;
  text: string;
  start: number;
  end: number;
  line: number;
  isType: boolean;
  /** What a name does, unless it is a property's. */
  role?: "read" | "declared" | "imported" | "exported";
  /** A name that is both key and value, as in `{ name }`. */
  shorthand: boolean;
  /** Outside every block and function. */
  top: boolean;
  inFunction: boolean;
  /** Inside a function that is inside another. */
  nested: boolean;
  /** The index of the bracket that holds this token, or -1. */
  within: number;
  /** For an opening bracket, the index of its closing one. */
  closer: number;
}

const OPENS = new Set(["(", "[", "{", "${"]);
const CLOSES = new Set([")", "]", "}"]);
const SHORTHANDS = new Set<unknown>([
  Role.ObjectShorthand,
  Role.ObjectShorthandTopLevelDeclaration,
  Role.ObjectShorthandFunctionScopedDeclaration,
  Role.ObjectShorthandBlockScopedDeclaration,
]);

function roleOf(role: Role | null): Token["role"] {
  if (role === null || role === Role.ObjectKey || role === Role.ImportAccess) return undefined;
  if (role === Role.Access || role === Role.ObjectShorthand) return "read";
  if (role === Role.ExportAccess) return "exported";
  return role === Role.ImportDeclaration ? "imported" : "declared";
}

/** Throws as `parseTypeScript` does. */
export function tokensOf(source: string): Token[] {
  const parsed = parseTypeScript(source);
  const functionEnds = new Map<number, number>();
  for (const { isFunctionScope, startTokenIndex, endTokenIndex } of parsed.scopes.slice(0, -1))
    if (isFunctionScope) functionEnds.set(startTokenIndex, endTokenIndex);

  const tokens: Token[] = [];
  const open: number[] = [];
  let [line, lineEnd, functionEnd, nestedEnd] = [1, source.indexOf("\n"), 0, 0];
  for (const { type, start, end, isType, identifierRole, scopeDepth } of parsed.tokens) {
    const index = tokens.length;
    const kind = formatTokenType(type);
    const text = source.slice(start, end);
    for (; lineEnd >= 0 && lineEnd < start; line++) lineEnd = source.indexOf("\n", lineEnd + 1);
    const scopeEnd = functionEnds.get(index) ?? 0;
    // A function's body is a scope too, and ends with it.
    if (scopeEnd < functionEnd) nestedEnd = Math.max(nestedEnd, scopeEnd);
    functionEnd = Math.max(functionEnd, scopeEnd);
    const opener = CLOSES.has(kind) ? tokens[open.pop() ?? -1] : undefined;
    if (opener) opener.closer = index;
    tokens.push({
      kind,
      text: kind === "name" && text.includes("\\") ? unescaped(text) : text,
      start,
      end,
      line,
      isType,
      role: isType ? undefined : roleOf(identifierRole),
      shorthand: SHORTHANDS.has(identifierRole),
      top: scopeDepth === 0,
      inFunction: index < functionEnd,
      nested: index < nestedEnd,
      within: open.at(-1) ?? -1,
      closer: index,
    });
    if (OPENS.has(kind)) open.push(index);
  }
  return tokens;
}

/**
 * The line of a quote that its line does not close, after `tokensOf` has returned or thrown. Sucrase
 * reads on to the next quote, and so fails far below.
 */
export function unclosedQuote(source: string): number | undefined {
  const quote = state.tokens.find(
    ({ type, start, end }) =>
      formatTokenType(type) === "string" && /[^\\\r]\r?\n/.test(source.slice(start, end)),
  );
  return quote && source.slice(0, quote.start).split("\n").length;
}

function unescaped(name: string): string {
  return name.replace(/\\u(?:\{0*([\da-f]{1,4})\}|([\da-f]{4}))/gi, (_, braced, plain) =>
    String.fromCharCode(Number.parseInt(braced ?? plain, 16)),
  );
}

/** An `import … from` statement that brings in values. */
export interface Import {
  keyword: Token;
  /** With its quotes. */
  from: string;
  /** `name` is what the module must export: "default", or "*" for all of it. */
  bindings: { name: string; local: Token }[];
}

/** The indexes of a keyword, outside types. */
export function placesOf(kind: string, tokens: Token[]): number[] {
  const places: number[] = [];
  tokens.forEach((token, index) => token.kind === kind && !token.isType && places.push(index));
  return places;
}

export function importsOf(tokens: Token[]): Import[] {
  return placesOf("import", tokens).flatMap((index) => {
    const [keyword, next] = [tokens[index] as Token, tokens[index + 1]?.kind];
    if (next === "(" || next === ".") return [];
    const bindings: Import["bindings"] = [];
    for (let at = index + 1, local; (local = tokens[at]) && local.kind !== "="; at++) {
      if (local.kind === "string") return [{ keyword, from: local.text, bindings }];
      if (local.role !== "imported" || tokens[index + 1]?.text === "type") continue;
      const renamed = tokens[at - 1]?.text === "as" ? tokens[at - 2]?.text : undefined;
      const braced = local.within !== keyword.within;
      bindings.push({ name: renamed ?? (braced ? local.text : "default"), local });
    }
    return [];
  });
}
