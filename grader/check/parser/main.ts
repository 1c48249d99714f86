// A process of its own: it reads an exercise's files as JSON, prints its findings, and ends.
import { json } from 'node:stream/consumers';
import { TEST_FILES } from '../../exercises/files.ts';
import type { Files } from '../../schemas/bundle.ts';
import { lineAt } from '../edits.ts';
import type { SourceFindings } from '../read-source.ts';
import { bareExpectsOf } from './bare-expects.ts';
import { mutantsOf } from './mutants.ts';

const MAX_MUTANTS = 500;

const files = (await json(process.stdin)) as Files;
const all = mutantsOf(files['solution.ts'] ?? '');
const step = MAX_MUTANTS / all.length;
// Taken evenly from the whole file, when there are too many.
const mutants = all.filter((_, index) => Math.floor((index + 1) * step) > Math.floor(index * step));
const bareExpects = TEST_FILES.flatMap((file) => {
  const source = files[file] ?? '';
  return bareExpectsOf(source).map((start) => ({ file, line: lineAt(source, start) }));
});
const findings: SourceFindings = { mutants, untried: all.length - mutants.length, bareExpects };
process.stdout.write(JSON.stringify(findings));
