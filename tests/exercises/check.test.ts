import { expect, test } from 'vitest';
import { packagePath } from '../../grader/package-path.ts';
import { jsonLines, runToolsmith } from '../support/toolsmith-command.ts';

test(
  'toolsmith check finds no error and no warning in the built-in course',
  { timeout: 400_000 },
  async () => {
    const { code, stdout } = await runToolsmith(
      'check',
      packagePath('exercises', 'ai-engineering'),
      '--json',
    );

    const reports = jsonLines(stdout);
    expect(reports.filter(({ errors, warnings }) => errors.length + warnings.length > 0)).toEqual(
      [],
    );
    expect(reports).toHaveLength(36);
    expect(code).toBe(0);
  },
);
