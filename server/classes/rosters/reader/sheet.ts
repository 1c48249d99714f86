import { oneLine } from '../../../base/one-line.ts';

/** A row that is not blank. Its number is the one that the user sees in their own program. */
export interface Line {
  row: number;
  cells: string[];
}

export interface Sheet {
  name: string;
  lines: Line[];
}

/** A cell as one line of text, without what keeps a spreadsheet from taking it for a formula. */
export function cleanCell(cell: string): string {
  const visible = cell.normalize().replace(/[\u00ad\u200b\u2060\ufeff\p{Bidi_Control}]/gu, '');
  return oneLine(visible)
    .replace(/^="(.*)"$/, '$1')
    .replace(/^'(?=[=+@\d-])/, '');
}

/**
 * An id without what programs add to it: Brightspace's `#`, the `.0` of a script that keeps numbers
 * as floats, and a spreadsheet's commas or spaces between thousands.
 */
export function cleanId(cell: string): string {
  return cell
    .normalize('NFKC')
    .replace(/^#/, '')
    .replace(/^(\d+)[.,]0$/, '$1')
    .replace(/^[1-9]\d{0,2}([, ]\d{3})+$/, (number) => number.replace(/\D/g, ''));
}

/** The words of a header or a name, whatever their case, accents and punctuation. */
export function wordsOf(text: string): string[] {
  const bare = text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/\p{Diacritic}/gu, '');
  return bare.match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
}

/** The same for any case, accents, spaces and punctuation. */
export function spellingOf(text: string): string {
  return wordsOf(text).join('');
}

/** The number of cells that most lines have. */
export function usualWidth(lines: Line[]): number {
  const groups = [...Map.groupBy(lines, ({ cells }) => cells.length)];
  return groups.sort((a, b) => b[1].length - a[1].length || b[0] - a[0])[0]?.[0] ?? 0;
}
