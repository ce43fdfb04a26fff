/** The code that runs inside a sandbox, as a script whose value is `sandbox/guest/main`'s exports. */
declare module "virtual:guest" {
  const script: string;
  export default script;
}

/** The program that `node` runs in WebContainer: `sandbox/webcontainer/process/main`, as CommonJS. */
declare module "virtual:node-process" {
  const script: string;
  export default script;
}

/** The addresses of QuickJS's two parts: see `sandbox/quickjs/parts`. */
declare module "virtual:engine" {
  export const commonUrl: string;
  export const rareUrl: string;
}

/** The hash in the name of each library's file. */
declare module "virtual:libraries-version" {
  const version: string;
  export default version;
}

/** Zod's declarations, by path. */
declare module "virtual:zod-types" {
  const files: Record<string, string>;
  export default files;
}

/** `offline/service-worker`, which the build puts below the site's catalogue. */
declare module "virtual:service-worker" {
  const script: string;
  export default script;
}

/** Declarations of the sandbox's globals and of the "course" module, by path. */
declare module "virtual:course-types" {
  const files: Record<string, string>;
  export default files;
}

/** What the take-home project takes from this one: source files by their paths there, and packages' versions. */
declare module "virtual:take-home" {
  type Part = Record<"sources" | "versions", Record<string, string>>;
  const project: Part & { agent: Part & { guide: string } };
  export default project;
}

declare module "sucrase/dist/esm/parser" {
  export { parse } from "sucrase/dist/types/parser";
}

declare module "sucrase/dist/esm/parser/tokenizer/types" {
  export { formatTokenType } from "sucrase/dist/types/parser/tokenizer/types";
}

declare module "sucrase/dist/esm/parser/tokenizer" {
  export { IdentifierRole } from "sucrase/dist/types/parser/tokenizer";
}

declare module "sucrase/dist/esm/parser/tokenizer/state" {
  export { default } from "sucrase/dist/types/parser/tokenizer/state";
}

declare module "sucrase/dist/esm/parser/traverser/base" {
  export { input, state } from "sucrase/dist/types/parser/traverser/base";
}
