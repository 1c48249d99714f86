import type { Bundle, Files } from '../schemas/bundle.ts';
import { isMedia } from '../schemas/content-files.ts';
import { courseManifestSchema, slugSchema, type CourseManifest } from '../schemas/manifest.ts';
import { problemAt, type Locate, type Problem } from '../schemas/problem.ts';
import type { Text } from '../schemas/text.ts';
import { buildExercise, REQUIRED_FILES } from './exercise.ts';
import { filesByFolder, markdownByLanguage, normaliseFiles, topOf } from './files.ts';
import { InvalidFilesError } from './problem.ts';
import { borrow, missingExercise } from './uses.ts';
import { parseYamlFile, type YamlFile } from './yaml-file.ts';

export interface Chapter {
  slug: string;
  title: Text;
  /** Markdown by language; empty without a lesson. */
  lesson: Record<string, string>;
  /** In order, and only those that loaded. */
  exercises: Bundle[];
}

export interface Course {
  slug: string;
  title: Text;
  summary?: Text;
  languages?: string[];
  chapters: Chapter[];
  /** Slugs of the exercises that are there but did not load. */
  broken: string[];
  /** The files outside every exercise's folder. */
  ownFiles: Files;
}

type Plan = CourseManifest['chapters'];

/**
 * From the files of a course's folder, in memory. Problems name paths inside that folder.
 * `unread` are the problems of files that could not be brought into memory.
 */
export function buildCourse(
  slug: string,
  givenFiles: Files,
  unread: Problem[] = [],
): { course: Course; problems: Problem[] } {
  const files = normaliseFiles(givenFiles);
  const { manifest, slugs, ownFiles, problems } = planCourse(slug, files, unread);
  const { chapters: plan, ...heading } = manifest;
  problems.push(...unread);

  const bundles = new Map<string, Bundle>();
  const filesOf = filesByFolder(files);
  const siblings = { slugs, borrow: (name: string) => borrow(filesOf(name)) };
  for (const name of slugs) {
    if (unread.some(({ file }) => file.startsWith(`${name}/`))) continue;
    try {
      if (slugSchema.safeParse(name).success) {
        bundles.set(name, buildExercise(name, filesOf(name), siblings));
      } else problems.push(problemAt(`${name}/exercise.yaml`, 'bad-folder-name', { name }));
    } catch (error) {
      if (!(error instanceof InvalidFilesError)) throw error;
      problems.push(...error.problems.map((each) => ({ ...each, file: `${name}/${each.file}` })));
    }
  }

  const chapters = plan.map((chapter) => ({
    ...chapter,
    lesson: markdownByLanguage(`lessons/${chapter.slug}`, files),
    exercises: chapter.exercises.flatMap((name) => bundles.get(name) ?? []),
  }));
  const broken = slugs.filter((name) => !bundles.has(name));
  return { course: { slug, ...heading, chapters, broken, ownFiles }, problems };
}

export function readCourseYaml(slug: string, files: Files): YamlFile<CourseManifest> {
  const text = files['course.yaml'] ?? JSON.stringify({ title: slug });
  return parseYamlFile('course.yaml', text, courseManifestSchema);
}

/** What `course.yaml` amounts to for these normalised files, before any exercise is loaded. */
export function planCourse(
  slug: string,
  files: Files,
  unread: Problem[] = [],
  { value, locate, problems } = readCourseYaml(slug, files),
): { manifest: CourseManifest; slugs: string[]; ownFiles: Files; problems: Problem[] } {
  const paths = Object.keys(files);
  const slugs = exerciseSlugs([...paths, ...unread.map(({ file }) => file)]);
  const found = paths.find((path) => /^course\.ya?ml$/i.test(path));
  if (found && !('course.yaml' in files)) {
    problems.push(problemAt('course.yaml', 'misnamed-file', { found, name: 'course.yaml' }));
  }
  const { chapters: listed, ...heading } = value ?? { title: slug, chapters: [] };
  const chapters = withUnlisted(vetPlan(listed, slugs, locate, problems), slugs);
  const folders = new Set(slugs);
  const own = paths
    .filter((path) => !folders.has(topOf(path)) && !isMedia(path))
    .map((path) => [path, files[path] as string]);
  return { manifest: { ...heading, chapters }, slugs, ownFiles: Object.fromEntries(own), problems };
}

/** A folder with any one of an exercise's files is meant as an exercise. */
function exerciseSlugs(paths: string[]): string[] {
  const slugs = new Set<string>();
  for (const path of paths) {
    const folder = topOf(path);
    const name = topOf(path.slice(folder.length + 1));
    if (folder !== 'lessons' && REQUIRED_FILES.includes(name)) slugs.add(folder);
  }
  return [...slugs].sort(new Intl.Collator('en', { numeric: true }).compare);
}

/** Leaves out, and adds to `problems`, what is listed twice or is not there. */
function vetPlan(plan: Plan, slugs: string[], locate: Locate, problems: Problem[]): Plan {
  const [present, seen, chapters] = [new Set(slugs), new Set<string>(), new Set<string>()];
  return plan.flatMap((chapter, position) => {
    if (chapters.has(chapter.slug)) {
      const place = locate('chapters', position, 'slug');
      problems.push(problemAt(place, 'listed-twice', { slug: chapter.slug }));
      return [];
    }
    chapters.add(chapter.slug);
    const exercises: string[] = [];
    for (const [index, slug] of chapter.exercises.entries()) {
      const place = locate('chapters', position, 'exercises', index);
      if (seen.has(slug)) problems.push(problemAt(place, 'listed-twice', { slug }));
      else if (present.has(slug)) exercises.push(slug);
      // Looking for the nearest name is slow, and a long list of them helps nobody.
      else problems.push(missingExercise(slug, problems.length < 10 ? slugs : [], place));
      seen.add(slug);
    }
    return { ...chapter, exercises };
  });
}

/** Exercises that no chapter lists go at the end of the chapter `exercises`, made if need be. */
function withUnlisted(plan: Plan, slugs: string[]): Plan {
  const listed = new Set(plan.flatMap(({ exercises }) => exercises));
  const exercises = slugs.filter((slug) => !listed.has(slug));
  if (exercises.length === 0) return plan;
  if (!plan.some(({ slug }) => slug === 'exercises')) {
    return [...plan, { slug: 'exercises', title: { en: 'Exercises', fr: 'Exercices' }, exercises }];
  }
  return plan.map((chapter) =>
    chapter.slug === 'exercises'
      ? { ...chapter, exercises: [...chapter.exercises, ...exercises] }
      : chapter,
  );
}
