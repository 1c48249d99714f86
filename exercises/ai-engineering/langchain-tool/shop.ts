import { createAgent } from 'langchain';
import type { Intent, Model } from 'toolsmith-platform/testing';
import { chatModel, watchGraph } from 'toolsmith-platform/testing/langchain';
import { createOrderSearch, type Order } from './solution.ts';

/** Sample data. */
export const orders: Order[] = [
  { id: 'o1', customer_id: 'c1', status: 'shipped' },
  { id: 'o2', customer_id: 'c2', status: 'open' },
  { id: 'o3', customer_id: 'c1', status: 'open' },
];

export function search(args: Record<string, unknown>): Intent {
  return { about: /\b(order|commande)/i, arguments: args };
}

/** Asks a real agent whose only tool is the learner's, with its graph in the trace. */
export async function askShop(model: Model, content: string): Promise<void> {
  const agent = createAgent({ model: chatModel(model), tools: [createOrderSearch(orders)] });
  await watchGraph(agent, model).invoke({ messages: [{ role: 'user', content }] });
}
