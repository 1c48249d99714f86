import { expect, test } from 'vitest';
import { z } from 'zod';
import { courseManifestSchema, manifestSchema } from '../../../grader/schemas/manifest.ts';
import { ENGLISH_PROBLEMS } from '../../../grader/schemas/problems.en.ts';
import { FRENCH_PROBLEMS } from '../../../grader/schemas/problems.fr.ts';

// After changing a manifest: npm test -- tests/grader/schemas --update
test.each([
  ['exercise', manifestSchema],
  ['course', courseManifestSchema],
])('the published JSON Schema of %s.yaml is the one that the loader uses', async (name, schema) => {
  const titled = schema.meta({ title: `Toolsmith ${name}.yaml` });
  const json = JSON.stringify(z.toJSONSchema(titled, { io: 'input', target: 'draft-7' }), null, 2);
  await expect(`${json}\n`).toMatchFileSnapshot(`../../../schemas/${name}.schema.json`);
});

test('each problem has the same parameters in French as in English', () => {
  const parameters = (catalogue) =>
    Object.entries(catalogue).map(([code, text]) => [code, new Set(text.match(/\{\w+\}/g))]);
  expect(parameters(FRENCH_PROBLEMS)).toEqual(parameters(ENGLISH_PROBLEMS));
});
