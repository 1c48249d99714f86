import { diffWordsWithSpace } from 'diff';

export interface Part {
  text: string;
  differs: boolean;
}

/** Past this many changed words, two values have too little in common for marks to help. */
const MAX_EDITS = 400;

/** What prints as nothing or as a plain space: controls, joiners, marks of direction, odd spaces. */
const INVISIBLE = /(?![ \n])[\p{Cc}\p{Cf}\p{Z}\p{Default_Ignorable_Code_Point}]/gu;

/** Both values, cut into the parts that they share and those that they don't. */
export function markDifferences(
  expected: string,
  actual: string,
): { expected: Part[]; actual: Part[] } {
  const changes = diffWordsWithSpace(expected, actual, { maxEditLength: MAX_EDITS }) ?? [
    { value: expected, removed: true, added: false },
    { value: actual, removed: false, added: true },
  ];
  const without = (side: 'added' | 'removed'): Part[] =>
    changes
      .filter((change) => !change[side])
      .map(({ value, added, removed }) => ({
        text: reveal(value, added || removed),
        differs: added || removed,
      }));
  return { expected: without('added'), actual: without('removed') };
}

function reveal(text: string, differs: boolean): string {
  if (differs && /^[ \n]+$/.test(text)) return text.replaceAll(' ', '·').replaceAll('\n', '↵\n');
  return text.replace(INVISIBLE, (character) => {
    const hex = (character.codePointAt(0) ?? 0).toString(16).toUpperCase();
    return { '\t': '\\t', '\r': '\\r' }[character] ?? `\\u{${hex}}`;
  });
}
