import type { Files } from '../../schemas/bundle.ts';

const manifest = (title: string): string => `title: { en: "${title}", fr: "${title}" }
xp: 10
difficulty: beginner # or intermediate, advanced
tags: []
seed: learner # Math.random() in the tests gives each learner numbers of their own
readable: [draw.ts]
hints:
  - en: The highest reading is \`Math.max(...readings)\`.
    fr: La mesure la plus haute est \`Math.max(...readings)\`.
`;

const spread = (body: string): string => `export function spread(readings: number[]): number {
  ${body}
}
`;

const IMPORTS = `import { expect, test } from 'vitest';
import { draw } from './draw.ts';
import { spread } from './solution.ts';
`;

export function randomData(title: string): Files {
  return {
    'exercise.yaml': manifest(title),
    'statement.md': `Write \`spread(readings)\`, which returns the highest reading minus the lowest.

The tests draw readings of your own, so another learner’s numbers will not fit.
`,
    'statement.fr.md': `Écrivez \`spread(readings)\`, qui renvoie la mesure la plus haute moins la plus basse.

Les tests tirent des mesures qui vous sont propres : les nombres d’un autre apprenant ne conviendront pas.
`,
    'starter.ts': spread(`throw new Error('Not written yet');`),
    'solution.ts': spread('return Math.max(...readings) - Math.min(...readings);'),
    'draw.ts': `/** A whole number from \`least\` to \`most\`. */
export function draw(least: number, most: number): number {
  return least + Math.floor(Math.random() * (most - least + 1));
}
`,
    'visible.test.ts': `${IMPORTS}
test('finds the gap between two readings', () => {
  const [low, gap] = [draw(1, 100), draw(1, 1000)];
  expect(spread([low, low + gap])).toBe(gap);
});
`,
    'hidden.test.ts': `${IMPORTS}
test('takes readings in any order, and below zero', () => {
  const [low, gap] = [draw(-100, -1), draw(2, 1000)];
  expect(spread([low + 1, low + gap, low])).toBe(gap);
});
`,
  };
}
