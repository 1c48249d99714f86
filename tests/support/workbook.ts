import { strToU8, zipSync } from 'fflate';

/** `{ padded: 42 }` is a number in the format `000000`. */
type Cell = string | number | { padded: number } | null;

const OFFICE = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';
const MAIN = 'xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"';

/** A minimal xlsx with these sheets. One whose name starts with "hidden" is. */
export function workbook(sheets: Record<string, Cell[][]>, more: Record<string, string> = {}) {
  const names = Object.keys(sheets);
  const tabs = names.map((name, index) => {
    const state = name.startsWith('hidden') ? 'hidden' : 'visible';
    return `<sheet name="${name}" state="${state}" sheetId="${index + 1}" r:id="r${index}"/>`;
  });
  const parts = {
    '_rels/.rels': relations([['officeDocument', 'xl/workbook.xml']]),
    'xl/workbook.xml': `<workbook ${MAIN} xmlns:r="${OFFICE}"><sheets>${tabs.join('')}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': relations([
      ...names.map((_, index) => ['worksheet', `sheet${index}.xml`]),
      ['styles', 'styles.xml'],
    ]),
    'xl/styles.xml': `<styleSheet ${MAIN}><numFmts><numFmt numFmtId="164" formatCode="000000"/></numFmts><cellXfs><xf numFmtId="0"/><xf numFmtId="164" applyNumberFormat="1"/></cellXfs></styleSheet>`,
    ...Object.fromEntries(names.map((name, at) => [`xl/sheet${at}.xml`, sheet(sheets[name]!)])),
    ...more,
  };
  return zipSync(Object.fromEntries(Object.entries(parts).map(([at, xml]) => [at, strToU8(xml)])));
}

function relations(targets: string[][]) {
  const items = targets.map(
    ([type, to], index) => `<Relationship Id="r${index}" Type="${OFFICE}/${type}" Target="${to}"/>`,
  );
  return `<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships">${items.join('')}</Relationships>`;
}

function sheet(rows: Cell[][]) {
  const lines = rows.map((cells, index) => {
    const xml = cells.map((value, column) => {
      const at = `r="${'ABCDEFGH'[column]}${index + 1}"`;
      if (value === null) return '';
      if (typeof value === 'string') return `<c ${at} t="inlineStr"><is><t>${value}</t></is></c>`;
      if (typeof value === 'number') return `<c ${at}><v>${value}</v></c>`;
      return `<c ${at} s="1"><v>${value.padded}</v></c>`;
    });
    return `<row r="${index + 1}">${xml.join('')}</row>`;
  });
  return `<worksheet ${MAIN}><sheetData>${lines.join('')}</sheetData></worksheet>`;
}
