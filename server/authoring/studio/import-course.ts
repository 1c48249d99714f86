import { giveWay, mapGivingWay } from '../../../db/give-way.ts';
import { planCourse, readCourseYaml } from '../../../grader/exercises/build-course.ts';
import { filesByFolder, normaliseFiles, sizeProblems } from '../../../grader/exercises/files.ts';
import { withoutSpareMedia } from '../../../grader/exercises/media.ts';
import { formatProblem, inFolder } from '../../../grader/exercises/problem.ts';
import type { CourseManifest } from '../../../grader/schemas/manifest.ts';
import { problemAt } from '../../../grader/schemas/problem.ts';
import type { Actor } from '../../base/actor.ts';
import { Refusal } from '../../base/refusal.ts';
import { inTransaction, type Store } from '../../base/store.ts';
import {
  type Files,
  type Problem,
  slugSchema,
  type Titled,
  ZIP_LIMITS,
} from '../../contract/index.ts';
import { addCourse } from './create-course.ts';
import { findCourseFiles } from './find-course-files.ts';
import { readZip } from './read-zip.ts';
import { draftColumns } from './save-draft.ts';

/** Exercises come in as drafts, since only a check publishes one. Broken ones can be mended there. */
export async function importCourse(
  store: Store,
  actor: Actor,
  slug: string,
  zip: Uint8Array,
): Promise<Titled> {
  const unzipped = await readZip(zip);
  await giveWay();
  const { manifest, exercises, ownFiles } = await readCourseFiles(
    slug,
    findCourseFiles(unzipped, slug),
  );
  const drafts = await mapGivingWay(
    exercises,
    ([name, files]) => [name, draftColumns(files, name)] as const,
  );
  await inTransaction(store, (store) =>
    addCourse(store, actor, slug, manifest, new Map(drafts), ownFiles),
  );
  return { slug, title: manifest.title };
}

export async function readCourseFiles(
  slug: string,
  given: Files,
): Promise<{ manifest: CourseManifest; exercises: Map<string, Files>; ownFiles: Files }> {
  await giveWay();
  const files: Files = {};
  await mapGivingWay(Object.keys(given).sort(), (path) =>
    Object.assign(files, normaliseFiles({ [path]: given[path] ?? '' })),
  );
  const filesOf = filesByFolder(files);
  await giveWay();
  const yaml = readCourseYaml(slug, files);
  await giveWay();
  const { manifest, slugs, ownFiles, problems } = planCourse(slug, files, [], yaml);
  const exercises = new Map(
    await mapGivingWay(slugs, (name) => [name, withoutSpareMedia(filesOf(name))] as const),
  );
  await mapGivingWay(exercises, ([name, own]) => problems.push(...folderProblems(name, own)));
  if (problems.length > 0) {
    throw new Refusal('invalid-course', problems.slice(0, 10).map(formatProblem).join('\n'));
  }
  requireFewOwnFiles(ownFiles);
  return { manifest, exercises, ownFiles };
}

/** They are stored as one, and the lessons are read whenever the course is. */
function requireFewOwnFiles(ownFiles: Files): void {
  const length = Object.values(ownFiles).reduce((sum, text) => sum + text.length, 0);
  if (length <= ZIP_LIMITS.ownBytes) return;
  const limit = `${ZIP_LIMITS.ownBytes / 1024 ** 2} MB`;
  throw new Refusal(
    'invalid-course',
    `Lessons and other text outside the exercises may take ${limit}.`,
  );
}

function folderProblems(name: string, files: Files): Problem[] {
  if (!slugSchema.safeParse(name).success) return [problemAt(name, 'bad-folder-name', { name })];
  return inFolder(name, sizeProblems(files));
}
