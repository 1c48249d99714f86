import { mapGivingWay } from '../../../db/give-way.ts';
import type { Actor } from '../../base/actor.ts';
import { identityColumns, toLongCsv } from '../../base/csv.ts';
import type { Store } from '../../base/store.ts';
import { type Column, columnsOf, type ExportOptions, localise } from '../../contract/index.ts';
import { CANVAS_HEADINGS, MOODLE_HEADINGS } from './headings.ts';
import { canvasIdsOf, schoolIdOf } from './lms-identity.ts';
import { type Selection, selectMarks } from './select-marks.ts';

const WRITERS = { csv: plainCsv, moodle: moodleCsv, canvas: canvasCsv };

export async function exportMarks(
  store: Store,
  actor: Actor,
  classId: number,
  options: ExportOptions,
): Promise<string> {
  return WRITERS[options.format](await selectMarks(store, actor, classId, options), options);
}

async function plainCsv(
  { columns, rows }: Selection,
  { separator }: ExportOptions,
): Promise<string> {
  const { headers, cellsOf } = identityColumns(rows.map(({ member }) => member));
  const parts = columns.map(columnsOf);
  const headings = columns.flatMap(({ heading }, at) => [
    ...(parts[at] ?? []).flatMap((column) => {
      const name = `${heading}: ${localise(column.title, 'en')}`;
      return hasTwoParts(column) ? [name, `${name} (of which rubric)`] : [name];
    }),
    heading,
  ]);
  const lines = await mapGivingWay(rows, ({ member, results, total }) => [
    ...cellsOf(member),
    ...results.flatMap(({ exerciseScores, rubricScores, score }, at) => [
      ...exerciseScores.flatMap((whole, index) =>
        hasTwoParts(parts[at]?.[index]) ? [whole, rubricScores[index]] : [whole],
      ),
      score,
    ]),
    total,
  ]);
  const french = {
    delimiter: ';',
    cast: { number: (value: number) => String(value).replace('.', ',') },
  };
  return toLongCsv([[...headers, ...headings, 'Total'], ...lines], {
    bom: true,
    ...(separator === 'semicolon' && french),
  });
}

function hasTwoParts(column: Column | undefined): boolean {
  return Boolean(column?.exercise && column.rubric);
}

async function moodleCsv({ columns, rows }: Selection): Promise<string> {
  const lines = await mapGivingWay(rows, ({ member, results }) => {
    const { firstName, lastName } = member.identifiers;
    const name = firstName || lastName ? [firstName, lastName] : [member.name, ''];
    return [...name, schoolIdOf(member), member.email, ...results.map(({ score }) => score)];
  });
  return toLongCsv([[...MOODLE_HEADINGS, ...columns.map(({ heading }) => heading)], ...lines]);
}

async function canvasCsv({ columns, rows }: Selection): Promise<string> {
  const lines = await mapGivingWay(rows, ({ member, results }) => {
    const { sortableName, firstName, lastName, section } = member.identifiers;
    const name =
      sortableName ?? (firstName && lastName ? `${lastName}, ${firstName}` : member.name);
    return [
      // Learners choose their names, and these words would make their scores the maximums.
      name.replaceAll('Points Possible', 'Points-Possible'),
      ...canvasIdsOf(member),
      section,
      ...results.map(({ score }) => score),
    ];
  });
  return toLongCsv([
    [...CANVAS_HEADINGS, ...columns.map(({ heading }) => heading)],
    ['Points Possible', '', '', '', '', ...columns.map(({ outOf }) => outOf)],
    ...lines,
  ]);
}
