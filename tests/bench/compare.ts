// npm run bench:compare -- <another built checkout>
// This grader beside another's, on two exercises, in short turns so that both meet the same machine.
import { availableParallelism } from 'node:os';
import { join, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';

import { packagePath } from '../../grader/package-path.ts';
import { inParallel, quantile, timeMs } from './measure.ts';

const other = process.argv[2];
if (!other) throw new Error('Give the path of another built checkout.');
const cores = availableParallelism();
let variants = 0;

/** Two pools of one build differ by up to 5%, so each side has several, which take its turns. */
const POOLS = 3;

async function startPool(root: string, slug: string, warmUps: number) {
  const built = pathToFileURL(resolve(root, 'dist', 'node', 'grader.js')).href;
  const { createGrader, loadExercise } = await import(built);
  const grader = createGrader({ workers: cores });
  const bundle = loadExercise(join(root, 'exercises', 'ai-engineering', slug));
  const grade = async () => {
    const code = `${bundle.files['solution.ts']}\nexport const variant${++variants} = 1;\n`;
    const { status } = await grader.grade({ bundle, code });
    if (status !== 'passed') throw new Error(`A variant got ${status} from ${root}.`);
  };
  // As on a real site, the workers have rehearsed before the rush, and their code caches show it.
  await inParallel(cores, cores, grade);
  await sleep(2000);
  await inParallel(warmUps, 4 * cores, grade);
  return { grader, grade };
}

async function startBoth(slug: string, warmUps: number) {
  const both = [[], []];
  for (let pool = 0; pool < POOLS; pool++)
    for (const [side, root] of [packagePath(), other].entries())
      both[side].push(await startPool(root, slug, warmUps));
  return both;
}

const closeBoth = () => Promise.all(sides.flat().map(({ grader }) => grader.close()));
let sides = await startBoth('execute-a-tool', 400);

/** The pause lets the workers of the last turn finish rehearsing. */
async function compare(rounds: number, pauseMs: number, measure: (grade) => Promise<number>) {
  const [ours, theirs] = [[], []] as number[][];
  for (let round = 0; round < rounds; round++) {
    for (const side of round % 2 ? [0, 1] : [1, 0]) {
      await sleep(pauseMs);
      [ours, theirs][side].push(await measure(sides[side][round % POOLS].grade));
    }
  }
  const ratios = ours.map((value, round) => value / theirs[round]);
  const [low, median, high] = [0.25, 0.5, 0.75].map((at) => quantile(ratios, at).toFixed(3));
  const [here, there] = [ours, theirs].map((values) => quantile(values, 0.5).toFixed(2));
  return `${here} here, ${there} there: ${median}×, with half of the turns from ${low} to ${high}`;
}

const perSecond = async (grade) =>
  100_000 / (await timeMs(() => inParallel(100, 4 * cores, grade)));
console.log(`verdicts a second: ${await compare(90, 120, perSecond)}`);
console.log(`latency in ms: ${await compare(210, 100, timeMs)}`);
await closeBoth();

sides = await startBoth('langchain-calculator', 12);
console.log(`latency with LangChain: ${await compare(42, 1500, timeMs)}`);
await closeBoth();
