import { type Options, stringify } from 'csv-stringify/sync';
import { giveWay, slicesOf } from '../../db/give-way.ts';
import { type ClassMember, IDENTIFIER_HEADERS } from '../contract/index.ts';

type Value = string | number | null | undefined;

export const IDENTITY_HEADERS = ['Name', 'Email', ...Object.values(IDENTIFIER_HEADERS)];

/** Text that a spreadsheet would run as a formula gets a leading apostrophe. */
export function toCsv(lines: Value[][], options: Options = {}): string {
  return stringify(lines, {
    ...options,
    escape_formulas: true,
    record_delimiter: 'windows',
    // Excel splits on its own locale's separator, whichever the file uses.
    quoted_match: /[;\t\r\n]|,\s*[=+@-]/,
  });
}

/** `toCsv`, for a line a learner. */
export async function toLongCsv(lines: Value[][], options: Options = {}): Promise<string> {
  let csv = '';
  for (const slice of slicesOf(lines, 50)) {
    csv += toCsv(slice, { ...options, bom: options.bom && !csv });
    await giveWay();
  }
  return csv;
}

/** Name, address, and each identifier that any of these learners has. */
export function identityColumns(members: ClassMember[]): {
  headers: string[];
  cellsOf: (member: ClassMember) => string[];
} {
  const used = Object.entries(IDENTIFIER_HEADERS).filter(([key]) =>
    members.some(({ identifiers }) => identifiers[key]),
  );
  return {
    headers: ['Name', 'Email', ...used.map(([, header]) => header)],
    cellsOf: ({ name, email, identifiers }) => [
      name,
      email ?? '',
      ...used.map(([key]) => identifiers[key] ?? ''),
    ],
  };
}
