/**
 * A text or a comment, in source that may not parse. One that is never closed matches too:
 * trying it again from each later quote would take the square of the time.
 */
const TEXT_OR_COMMENT =
  /(["'])(?:\\.|(?!\1)[^\\\n])*(\1)?|`(?:\\[^]|[^`\\])*(`)?|\/\/.*|\/\*[^]*?(?:\*\/|$)/g;

/** `source`, with something else in place of each comment, and of each text that is closed. */
export function withoutProse(
  source: string,
  instead: (prose: string, isText: boolean) => string,
): string {
  return source.replace(TEXT_OR_COMMENT, (found, _, quote?: string, backtick?: string) => {
    if (found.startsWith("/")) return instead(found, false);
    return quote || backtick ? instead(found, true) : found;
  });
}
