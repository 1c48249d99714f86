import { existsSync } from 'node:fs';
import { basename, join, posix, resolve } from 'node:path';
import type { Bundle } from '../schemas/bundle.ts';
import { slugSchema } from '../schemas/manifest.ts';
import { problemAt, type Problem } from '../schemas/problem.ts';
import { buildCourse, type Course } from './build-course.ts';
import { buildExercise, REQUIRED_FILES } from './exercise.ts';
import { inFolder, InvalidFilesError } from './problem.ts';
import { readFolder, readProblem, subfoldersOf } from './read-folder.ts';
import { borrow } from './uses.ts';

/** A folder of courses, or else one course. What is broken is reported, and the rest still loads. */
export function loadCourses(folder: string): { courses: Course[]; problems: Problem[] } {
  const courses: Course[] = [];
  const problems: Problem[] = [];
  const inner = subfolders(folder, problems);
  for (const path of !inner.some(isCourse) && isCourse(folder) ? [folder] : inner) {
    const { course, problems: courseProblems } = loadCourse(path);
    problems.push(...courseProblems);
    if (course.chapters.length === 0) continue;
    if (slugSchema.safeParse(course.slug).success) courses.push(course);
    else problems.push(problemAt(path, 'bad-folder-name', { name: course.slug }));
  }
  return { courses, problems };
}

/** One course. Its problems name paths that start at `folder`. */
export function loadCourse(folder: string): { course: Course; problems: Problem[] } {
  const { files, problems: unread } = readFolder(folder, { recursive: false, maxFiles: Infinity });
  // Reading the folder has already reported it if it cannot be listed.
  for (const name of subfoldersOrReport(folder, [])) {
    const inner = readFolder(join(folder, name), name === 'lessons' ? { maxFiles: Infinity } : {});
    for (const [path, text] of Object.entries(inner.files)) files[`${name}/${path}`] = text;
    unread.push(...inner.problems.map((each) => ({ ...each, file: posix.join(name, each.file) })));
  }
  const { course, problems } = buildCourse(basename(resolve(folder)), files, unread);
  return { course, problems: inFolder(folder, problems) };
}

/** One exercise, its `uses` taken from the folders beside it. Throws `InvalidFilesError`. */
export function loadExercise(folder: string): Bundle {
  const { files, problems } = readFolder(folder);
  const parent = resolve(folder, '..');
  let slugs: string[] | undefined;
  try {
    if (problems.length > 0) throw new InvalidFilesError(problems);
    return buildExercise(basename(resolve(folder)), files, {
      // Most exercises use none, and their parent folder is then no business of ours.
      get slugs() {
        return (slugs ??= subfoldersOrReport(parent, []));
      },
      borrow: (slug) => borrow(readFolder(join(parent, slug)).files),
    });
  } catch (error) {
    if (!(error instanceof InvalidFilesError)) throw error;
    throw new InvalidFilesError(inFolder(folder, error.problems));
  }
}

export function isCourse(folder: string): boolean {
  if (existsSync(join(folder, 'course.yaml'))) return true;
  // An exercise's own starter/ folder may hold a solution.ts.
  return !existsSync(join(folder, 'exercise.yaml')) && subfolders(folder).some(isExercise);
}

export function isExercise(folder: string): boolean {
  return REQUIRED_FILES.some((name) => existsSync(join(folder, name)));
}

/** Their paths. */
export function subfolders(folder: string, problems: Problem[] = []): string[] {
  return subfoldersOrReport(folder, problems).map((name) => join(folder, name));
}

export function subfoldersOrReport(folder: string, problems: Problem[]): string[] {
  try {
    return subfoldersOf(folder);
  } catch (error) {
    problems.push(readProblem(folder, error));
    return [];
  }
}
