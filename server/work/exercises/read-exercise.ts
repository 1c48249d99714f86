import { isSolved } from '../../../db/awards.ts';
import { statementsOf } from '../../../grader/exercises/index.ts';
import type { Grader, Outline } from '../../../grader/grader.ts';
import type { Bundle } from '../../../grader/schemas/bundle.ts';
import { layoutOf, usedFiles } from '../../../grader/schemas/layout.ts';
import { attachmentsOf } from '../../../grader/schemas/links.ts';
import type { Manifest } from '../../../grader/schemas/manifest.ts';
import { testFilesOf } from '../../../grader/schemas/test-files.ts';
import type { Actor } from '../../base/actor.ts';
import type { Store } from '../../base/store.ts';
import { decodeText } from '../../base/stored-json.ts';
import { readOwnMark } from '../../classes/assignments/read-own-mark.ts';
import { amongAssigned } from '../../classes/assignments/visible-exercises.ts';
import { readBundle } from '../../content/exercises/versions.ts';
import type { Exercise, ExerciseParams } from '../../contract/index.ts';
import { listExercises } from '../courses/list-exercises.ts';
import { whileWorkersLast } from '../submissions/while-workers-last.ts';
import { findExercise, type FoundExercise } from './find-exercise.ts';
import { readHints } from './hints.ts';

export async function readExercise(
  services: Store & { grader: Grader },
  actor: Actor | undefined,
  params: ExerciseParams,
  assignmentId?: number,
): Promise<Exercise> {
  const found = await findExercise(services.db, actor, params, assignmentId);
  return describeExercise(services, actor, found, await readBundle(services.db, found.versionId));
}

/** A bundle as a learner sees it. */
export async function describeExercise(
  { db, grader }: Store & { grader: Grader },
  actor: Actor | undefined,
  { id, course, chapter, solverCount, assignment, restrictions }: Omit<FoundExercise, 'versionId'>,
  bundle: Bundle,
): Promise<Exercise> {
  const { title, difficulty, tags, xp, typecheck, limits, libraries, uses, hints } =
    bundle.manifest;
  const siblings = await amongAssigned(
    db,
    assignment,
    course.id,
    await listExercises(db, actor, course.id),
  );
  const { editable, starter, readonly, mayAddFiles } = layoutOf(bundle);
  const index = siblings.findIndex(({ slug }) => slug === bundle.slug);

  return {
    slug: bundle.slug,
    title,
    difficulty,
    tags,
    xp,
    typecheck,
    forbid: bundle.manifest.forbid ?? [],
    limits,
    libraries,
    course: { slug: course.slug, title: decodeText(course.title) },
    chapter: { slug: chapter.slug, title: decodeText(chapter.title) },
    version: bundle.hash,
    statement: statementsOf(bundle),
    attachments: attachmentsOf(bundle.files),
    starter: starter.files[editable[0]] ?? '',
    starterFiles: starter.files,
    readonlyFiles: readonly,
    mayAddFiles,
    kind: bundle.manifest.kind ?? null,
    seed: bundle.manifest.seed ?? 'fixed',
    uses: uses.map((slug) => ({
      ...(siblings.find((other) => other.slug === slug) ?? { slug, title: slug }),
      paths: Object.keys(usedFiles(bundle.uses, [slug])),
    })),
    ...describeTests(await whileWorkersLast(grader, grader.outline(bundle)), bundle.manifest),
    testFiles: testFilesOf(bundle),
    hints: await readHints(db, actor, id, restrictions.hints ? hints : []),
    tryIt: (restrictions.tryIt && bundle.manifest.tryIt) || null,
    solved: actor ? await isSolved(db, actor.id, id) : false,
    solverCount,
    previous: siblings[index - 1] ?? null,
    next: siblings[index + 1] ?? null,
    assignment: assignment
      ? {
          ...assignment,
          ...(await readOwnMark(db, assignment)),
          showsAnswers: restrictions.answersOf !== undefined,
          showsLesson: chapter.slug !== '' && !course.archived,
        }
      : null,
  };
}

/** With no worker to list the tests, the page still opens, so that the learner can submit. */
function describeTests(
  { tests }: Pick<Outline, 'tests'> = { tests: [] },
  manifest: Manifest,
): Pick<Exercise, 'visibleTests' | 'hiddenTestCount' | 'testTitles'> {
  const visible = tests.filter(({ hidden }) => !hidden);
  return {
    visibleTests: visible.map(({ name, file, line, source = '' }) => ({
      name,
      file,
      line,
      source,
    })),
    hiddenTestCount: tests.length - visible.length,
    testTitles: testTitlesOf(manifest),
  };
}

export function testTitlesOf({ tests }: Manifest): Exercise['testTitles'] {
  return Object.fromEntries(
    Object.entries(tests).flatMap(([name, { title }]) => (title ? [[name, title]] : [])),
  );
}
