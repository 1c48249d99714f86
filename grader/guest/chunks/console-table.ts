import { inspect } from 'node-inspect-extracted';

/** The box that Node's `console.table` draws. */
export function drawTable(data: object, columns?: string[]): string {
  const grid = toGrid(data, columns);
  const widths = (grid[0] as string[]).map((_, column) =>
    Math.max(...grid.map((row) => displayWidth(row[column] ?? ''))),
  );
  const rule = (left: string, middle: string, right: string): string =>
    left + widths.map((width) => '─'.repeat(width + 2)).join(middle) + right;
  const [header, ...rows] = grid.map((row) => {
    const cells = row.map(
      (cell, column) => cell + ' '.repeat((widths[column] ?? 0) - displayWidth(cell)),
    );
    return `│ ${cells.join(' │ ')} │`;
  });
  return [rule('┌', '┬', '┐'), header, rule('├', '┼', '┤'), ...rows, rule('└', '┴', '┘')].join(
    '\n',
  );
}

function toGrid(data: object, columns?: string[]): string[][] {
  if (data instanceof Map || data instanceof Set) {
    const isMap = data instanceof Map;
    const rows = [...data.entries()].map((entry, index) => [
      String(index),
      ...entry.slice(isMap ? 0 : 1).map(cell),
    ]);
    return [['(iteration index)', ...(isMap ? ['Key'] : []), 'Values'], ...rows];
  }
  const entries = Object.entries(data) as [string, unknown][];
  const keys = columns ?? [
    ...new Set(entries.flatMap(([, row]) => (isRecord(row) ? Object.keys(row) : []))),
  ];
  const hasValues = entries.some(([, row]) => !isRecord(row));
  const rows = entries.map(([index, row]) => [
    index,
    ...keys.map((key) => (isRecord(row) && Object.hasOwn(row, key) ? cell(row[key]) : '')),
    ...(hasValues ? [isRecord(row) ? '' : cell(row)] : []),
  ]);
  return [['(index)', ...keys, ...(hasValues ? ['Values'] : [])], ...rows];
}

function cell(value: unknown): string {
  const isWide = isRecord(value) && !Array.isArray(value) && Object.keys(value).length > 2;
  return inspect(value, { depth: isWide ? -1 : 0, maxArrayLength: 3, breakLength: Infinity });
}

function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null;
}

/** Emoji and East Asian characters take two columns, and combining marks none. */
function displayWidth(text: string): number {
  const wide = /[\p{Emoji_Presentation}\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}]/gu;
  return [...text.replace(/\p{M}/gu, '').replace(wide, '..')].length;
}
