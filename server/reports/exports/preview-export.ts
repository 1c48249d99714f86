import type { Actor } from '../../base/actor.ts';
import type { Store } from '../../base/store.ts';
import { awaitsRelease, type ExportOptions, type ExportPreview } from '../../contract/index.ts';
import { hasWorkToMark } from '../marking/read-progress.ts';
import { hasCanvasId } from './lms-identity.ts';
import { selectMarks } from './select-marks.ts';

/** The maximum of a grade item that an import creates. */
const MOODLE_MAXIMUM = 100;

/** Each list is empty unless it matters to the format that was asked for. */
export async function previewExport(
  store: Store,
  actor: Actor,
  classId: number,
  options: ExportOptions,
): Promise<ExportPreview> {
  const { columns, rows, leftOut, unopened, withheld } = await selectMarks(
    store,
    actor,
    classId,
    options,
  );
  const [isCanvas, isMoodle] = [options.format === 'canvas', options.format === 'moodle'];
  const members = rows.map(({ member }) => member);
  const scores = rows.flatMap(({ results }) => results.map(({ score }) => score));
  const isAboveMaximum = (at: number): boolean =>
    rows.some(({ results }) => (results[at]?.score ?? 0) > MOODLE_MAXIMUM);
  const time = store.now().toISOString();
  const unmarked: string[] = [];
  for (const one of columns) {
    if (await hasWorkToMark(store.db, one, members)) unmarked.push(one.title);
  }
  return {
    learnerCount: rows.length,
    assignmentCount: columns.length,
    leftOut: namesOf(leftOut),
    foundByName: namesOf(members.filter((one) => isCanvas && !hasCanvasId(one))),
    ownAddress: namesOf(members.filter(({ fromRoster }) => isMoodle && !fromRoster)),
    unopened: titlesOf(unopened),
    withheld: titlesOf(withheld),
    unmarked,
    shownEarly: titlesOf(columns.filter((one) => (isCanvas || isMoodle) && awaitsRelease(one))),
    publishedEarly: titlesOf(columns.filter(({ opensAt }) => isCanvas && opensAt > time)),
    aboveMaximum: titlesOf(columns.filter((_, at) => isMoodle && isAboveMaximum(at))),
    renamed: columns.filter(({ title, heading }) => title !== heading),
    erasingCells: isCanvas || isMoodle ? scores.filter((score) => score === null).length : 0,
  };
}

function namesOf(members: { name: string }[]): string[] {
  return members.map(({ name }) => name);
}

function titlesOf(assignments: { title: string }[]): string[] {
  return assignments.map(({ title }) => title);
}
