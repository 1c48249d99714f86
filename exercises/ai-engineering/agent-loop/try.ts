import { callTool, type Script } from 'toolsmith-platform/testing';

export { ask as run } from './shop.ts';

export const scripts: Script[] = [
  [callTool('get_stock', { sku: 'LAMP-1' }), ({ results }) => `There are ${results[0]}.`],
  [
    { text: 'I need its SKU first.', ...callTool('find_sku', { name: 'oak desk' }) },
    ({ results }) => callTool('get_stock', { sku: results[0] }),
    ({ results }) => `Yes, there are ${results[1]}.`,
  ],
  [
    { calls: ['LAMP-1', 'DESK-2'].map((sku) => ({ name: 'get_stock', arguments: { sku } })) },
    ({ results }) => `Yes: ${results[0]} of LAMP-1 and ${results[1]} of DESK-2.`,
  ],
  [callTool('get_stock', { sku: 'SOFA-9' }), ({ results }) => `I could not check. ${results[0]}`],
];
