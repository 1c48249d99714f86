/** Controls but the newline, zero-width and direction marks, and spaces that are not the plain one. */
export const INVISIBLE = /[[\p{Cc}\p{Cf}\p{Z}\p{Cs}]--[\n ]]/gv;

const NAMED: Record<string, string> = { '\t': '\\t', '\r': '\\r' };

/** Writes them as escapes, so that two strings that differ also look different. */
export function showInvisible(text: string): string {
  return text.replace(INVISIBLE, (character) => {
    const hex = (character.codePointAt(0) as number).toString(16).padStart(4, '0');
    return NAMED[character] ?? (hex.length > 4 ? `\\u{${hex}}` : `\\u${hex}`);
  });
}
