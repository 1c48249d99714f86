import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { buildCourse, loadCourses, loadExercise } from '../../../grader/exercises/index.ts';
import { exerciseFiles } from '../../support/exercise-files.ts';
import { temporaryFolder } from '../../support/folders.ts';

const outline = ({ chapters }) =>
  chapters.map(({ slug, exercises }) => [slug, exercises.map((bundle) => bundle.slug)]);

test('a folder without course.yaml is a course with one chapter, in natural order', () => {
  const files = { ...exerciseFiles({}, 'step-10'), ...exerciseFiles({}, 'step-2') };
  const { course, problems } = buildCourse('steps', files);
  expect(problems).toEqual([]);
  expect(outline(course)).toEqual([['exercises', ['step-2', 'step-10']]]);
});

test('unlisted exercises load last, and missing or repeated entries are problems', () => {
  const { course, problems } = buildCourse('steps', {
    'course.yaml':
      'title: Steps\nchapters:\n- slug: one\n  title: One\n  exercises:\n  - second\n  - absent\n  - second',
    'lessons/one.md': 'Read.',
    'lessons/one.fr.md': 'Lisez.',
    'lessons/one-more.md': 'Other.',
    ...exerciseFiles({}, 'first'),
    ...exerciseFiles({}, 'second'),
  });
  expect(outline(course)).toEqual([
    ['one', ['second']],
    ['exercises', ['first']],
  ]);
  expect(course.chapters[0].lesson).toEqual({ en: 'Read.', fr: 'Lisez.' });
  expect(problems).toMatchObject([
    { file: 'course.yaml', line: 7, code: 'missing-exercise' },
    { file: 'course.yaml', line: 8, code: 'listed-twice' },
  ]);
});

test('what is broken is reported by its path, and the rest loads', () => {
  const folder = temporaryFolder({
    'README.md': '',
    'c/course.yaml': 'titel: C',
    ...exerciseFiles({}, 'c/good'),
    ...exerciseFiles({}, 'c/My Exercise'),
    ...exerciseFiles({ 'exercise.yaml': 'title: T\nxp: many' }, 'c/bad'),
    ...exerciseFiles({}, 'c/latin'),
    'c/latin/statement.md': Buffer.from('Écrivez', 'latin1'),
  });
  const { courses, problems } = loadCourses(folder);
  expect(courses.map(outline)).toEqual([[['exercises', ['good']]]]);
  expect(courses[0].broken).toEqual(['bad', 'latin', 'My Exercise']);
  expect(problems).toMatchObject([
    { file: join(folder, 'c/course.yaml'), code: 'misspelt-key' },
    { file: join(folder, 'c/latin/statement.md'), code: 'not-utf8' },
    { file: join(folder, 'c/bad/exercise.yaml'), line: 2 },
    { code: 'bad-folder-name' },
  ]);
});

test('an exercise loaded alone is the same version as in its course', () => {
  const folder = temporaryFolder({
    ...exerciseFiles({}, 'c/a'),
    ...exerciseFiles({ 'exercise.yaml': 'title: B\nxp: 1\nuses: [a]' }, 'c/b'),
  });
  const bundle = loadExercise(join(folder, 'c/b/'));
  expect(Object.keys(bundle.uses)).toEqual(['a']);
  expect(bundle).toEqual(loadCourses(folder).courses[0].chapters[0].exercises[1]);
});

test('a folder that is not there, or that links to itself, is refused', () => {
  const folder = temporaryFolder(exerciseFiles());
  expect(() => loadExercise(join(folder, 'absent'))).toThrow('ENOENT');
  expect(loadCourses(join(folder, 'absent')).problems).toMatchObject([{ code: 'unreadable' }]);
  symlinkSync(folder, join(folder, 'loop'));
  expect(() => loadExercise(folder)).toThrow('folders deep');
});

test('the folder of one course serves as a folder of courses', () => {
  const folder = temporaryFolder(exerciseFiles({}, 'c/a'));
  expect(loadCourses(join(folder, 'c'))).toEqual(loadCourses(folder));
});

test.each(['course.yml', 'Course.YAML'])('%s is not passed over in silence', (found) => {
  const { problems } = buildCourse('c', { [found]: 'title: C', ...exerciseFiles({}, 'a') });
  expect(problems).toMatchObject([{ code: 'misnamed-file', params: { found } }]);
});
