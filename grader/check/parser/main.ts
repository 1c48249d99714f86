// A process of its own: it reads an exercise's files as JSON, prints its findings, and ends.
import { json } from 'node:stream/consumers';
import type { Files } from '../../schemas/bundle.ts';
import type { SourceFindings } from '../read-source.ts';
import { bareExpectLines } from './bare-expects.ts';
import { mutantsOf } from './mutants.ts';

const MAX_MUTANTS = 500;

const files = (await json(process.stdin)) as Files;
const all = mutantsOf(files['solution.ts'] ?? '');
const step = MAX_MUTANTS / all.length;
// Taken evenly from the whole file, when there are too many.
const mutants = all.filter((_, index) => Math.floor((index + 1) * step) > Math.floor(index * step));
const bareExpects = ['visible.test.ts', 'hidden.test.ts'].flatMap((file) =>
  bareExpectLines(files[file] ?? '').map((line) => ({ file, line })),
);
const findings: SourceFindings = { mutants, untried: all.length - mutants.length, bareExpects };
process.stdout.write(JSON.stringify(findings));
