// npm run bench:stalls [-- <group or route>…]
// Each route and long job at its limit, with how long it held the server's thread and how long a bystander waited.
import { routes } from '../../server/contract/index.ts';
import { author } from './stalls/author.ts';
import { admin } from './stalls/admin.ts';
import { learner } from './stalls/learner.ts';
import { lms } from './stalls/lms.ts';
import { longClass, wideClass } from './stalls/marks.ts';
import { roster } from './stalls/roster.ts';
import { type Group, type Row, runGroup } from './stalls/run-group.ts';

const GROUPS: Record<string, Group> = { learner, author, roster, longClass, wideClass, lms, admin };
const MOST_HELD_MS = 100;
/** Each group also runs at this share of its sizes. A cost that is the square of them grows 16 times. */
const SMALL = 1 / 4;
const MOST_GROWTH = 8;
/** Under this much CPU time, a request's growth is lost in the noise. */
const NOISE_MS = 40;

const names = process.argv.slice(2);
const isNamed = (name: string) => names.length === 0 || names.includes(name);
const faults = [
  ...names
    .filter((name) => !(name in GROUPS || name in routes))
    .map((name) => `${name} is no route, and none of ${Object.keys(GROUPS).join(', ')}.`),
  ...Object.keys(routes)
    .filter((route) => !Object.values(GROUPS).some((group) => route in group.routes))
    .map((route) => `${route} is in no group.`),
];

let count = 0;
for (const [name, group] of Object.entries(GROUPS)) {
  const wanted = Object.keys(group.routes).filter((route) => isNamed(name) || isNamed(route));
  if (wanted.length === 0) continue;
  const isWanted = (route: string) => isNamed(name) || isNamed(route);
  const small: Row[] = [];
  await runGroup(group, SMALL, isWanted, (row) => small.push(row));

  console.log(`\n${name}\n  took ms   held ms   read ms  write ms    growth memory MB`);
  const missing = new Set(wanted);
  await runGroup(group, 1, isWanted, ({ route, input, cpuMs, ...row }) => {
    const growth = cpuMs / Math.max(small.shift()!.cpuMs, NOISE_MS);
    const times = [row.tookMs, row.heldMs, row.readMs, row.writeMs].map((ms) => ms.toFixed());
    const figures = [...times, growth > 1 ? growth.toFixed(1) : '', row.memoryMb.toFixed()];
    console.log(...figures.map((one) => one.padStart(9)), ` ${route}, ${input}`);
    if (row.heldMs > MOST_HELD_MS) faults.push(`${route}, ${input}: held ${times[1]} ms.`);
    if (growth > MOST_GROWTH) faults.push(`${route}, ${input}: grew ${figures[4]} times.`);
    missing.delete(route);
    count++;
  });
  faults.push(...[...missing].map((route) => `${route} was not measured in ${name}.`));
}
console.log([`\n${count} measures, ${faults.length} faults.`, ...faults].join('\n'));
process.exitCode = Number(faults.length > 0);
