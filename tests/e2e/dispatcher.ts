import { readFileSync } from 'node:fs';
import { packagePath } from '../../grader/package-path.ts';
import { useServer } from '../support/server.ts';

export const useBuiltInCourses = () => useServer({}, { exercises: packagePath('exercises') });

/** The built-in exercise that the browser tests work on. */
export const DISPATCHER = '/courses/ai-engineering/exercises/execute-a-tool';

export function dispatcherFile(name: string) {
  const folder = '../../exercises/ai-engineering/execute-a-tool';
  return readFileSync(new URL(`${folder}/${name}`, import.meta.url), 'utf8');
}

export const SOLUTION = dispatcherFile('solution.ts');

/** Fails one visible test, by one word. */
export const WRONG_ANSWER = SOLUTION.replace('Unknown tool', 'Missing tool');
