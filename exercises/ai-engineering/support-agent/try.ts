import { callTool, faults, type Model, type Seen } from 'toolsmith-platform/testing';
import { World } from './world.ts';

const lookUp = [
  callTool('find_customer', { customerId: 'c-1' }),
  callTool('search_transactions', { customerId: 'c-1' }),
];
const refund = callTool('refund', { transactionId: 't-2', cents: 1900 });
const report = ({ results }: Seen) => `My last step gave ${results.at(-1)}.`;

export const scripts = [
  [...lookUp, refund, report],
  [
    ...lookUp,
    callTool('refund', { transactionId: 't-3', cents: 24_000 }),
    callTool('open_ticket', { customerId: 'c-1', summary: 'Wants t-3 refunded.' }),
    report,
  ],
  [...lookUp, refund, faults.rateLimit(1), report],
];

export async function run(model: Model, question: string): Promise<string> {
  const world = new World();
  const crashes = /crash|plantage/i.test(question);

  let answer = await world.run(model, question, {
    diesAfter: (event) => crashes && event === 'refund',
  });
  const restarts = answer === 'died' ? 1 : 0;
  if (restarts) answer = await world.run(model, question);

  return `${answer} (refunds: ${world.refunds.length}, tickets: ${world.tickets.length}, restarts: ${restarts})`;
}
