/** What could move the cursor, restyle the terminal or reorder a line. */
const CONTROLS = /[\p{Cc}\p{Bidi_Control}\u2028\u2029]/gu;

/** The text with each control character spelt out, in a way that is valid inside JSON too. */
export function printableLine(text: string): string {
  return text.replace(
    CONTROLS,
    (control) => `\\u${control.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

/** The same, but line breaks stay, and tabs become spaces. */
export function printable(text: string): string {
  return text.replaceAll('\t', '  ').split(/\r?\n/).map(printableLine).join('\n');
}
