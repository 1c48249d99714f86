import { diffArrays } from 'diff';

/** Null is a gap, opposite a line that only the other side has. */
export type AlignedLine = { number: number; text: string; differs: boolean } | null;

/** Past this many changed lines, two files have too little in common for a diff to help. */
const MAX_EDITS = 1000;

/** Both texts, padded to one length so that the lines they share stand side by side. */
export function alignLines(before: string, after: string): [AlignedLine[], AlignedLine[]] {
  const linesOf = (text: string): string[] => text.replace(/\r?\n$/, '').split(/\r?\n/);
  const [old, fresh] = [linesOf(before), linesOf(after)];
  const changes = diffArrays(old, fresh, { maxEditLength: MAX_EDITS }) ?? [
    { value: old, removed: true, added: false },
    { value: fresh, removed: false, added: true },
  ];
  const sides: [AlignedLine[], AlignedLine[]] = [[], []];
  const numbers: [number, number] = [0, 0];
  const level = (): void => {
    const length = Math.max(sides[0].length, sides[1].length);
    for (const side of sides) while (side.length < length) side.push(null);
  };
  for (const { value, added, removed } of changes) {
    const differs = added || removed;
    if (!differs) level();
    for (const side of [0, 1] as const) {
      if (side === 0 ? added : removed) continue;
      for (const text of value) sides[side].push({ number: ++numbers[side], text, differs });
    }
  }
  level();
  return sides;
}
