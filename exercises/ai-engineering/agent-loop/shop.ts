import { type Model, watchTools } from 'toolsmith-platform/testing';
import { defineTool } from '../define-a-tool/solution.ts';
import { runAgent } from './solution.ts';

const SAMPLE_PRODUCTS = [
  { sku: 'LAMP-1', name: 'brass lamp', stock: 12 },
  { sku: 'DESK-2', name: 'oak desk', stock: 3 },
];

const text = (key: string) => ({
  type: 'object',
  properties: { [key]: { type: 'string' } },
  required: [key],
});

export const tools = [
  defineTool(
    'find_sku',
    'Gives the SKU of a product from its English name.',
    text('name'),
    ({ name }) => find('name', String(name).toLowerCase()).sku,
  ),
  defineTool(
    'get_stock',
    'Gives the units in stock for a SKU.',
    text('sku'),
    async ({ sku }) => find('sku', sku).stock,
  ),
];

/** The learner's loop, over the shop's tools. */
export const ask = (model: Model, question: string) =>
  runAgent(model, watchTools(model, tools), question);

function find(key: 'sku' | 'name', value: unknown) {
  const product = SAMPLE_PRODUCTS.find((candidate) => candidate[key] === value);
  if (!product) throw new Error(`No such product: ${value}`);
  return product;
}
