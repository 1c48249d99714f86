import type { Bundle, Files } from '../schemas/bundle.ts';
import type { Text } from '../schemas/text.ts';
import type { Problem } from './problem.ts';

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
  chapters: Chapter[];
  /** Slugs of the exercises that are there but did not load. */
  broken: string[];
}

/** From the files of a course's folder, in memory. Problems name paths inside that folder. */
export declare function buildCourse(
  slug: string,
  files: Files,
): { course: Course; problems: Problem[] };
/** A folder of courses. What is broken is reported, and the rest still loads. */
export declare function loadCourses(folder: string): { courses: Course[]; problems: Problem[] };
/** One exercise, its `uses` taken from the folders beside it. Throws `InvalidFilesError`. */
export declare function loadExercise(folder: string): Bundle;
/** The statement's Markdown by language; `statement.md` is `en`. */
export declare function statementsOf(bundle: Bundle): Record<string, string>;
