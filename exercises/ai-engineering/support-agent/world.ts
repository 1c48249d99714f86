import type { Model } from 'toolsmith-platform/testing';
import { type Message, runSupport, type Services } from './solution.ts';

type Args = Record<string, unknown>;

const SAMPLE_TRANSACTIONS = [
  { id: 't-1', item: 'Extra seat', cents: 1900 },
  { id: 't-2', item: 'Extra seat', cents: 1900 },
  { id: 't-3', item: 'Yearly plan', cents: 24_000 },
];

/** Everything that outlives the agent's process: the backend, the store and the approver. */
export class World {
  /** What the agent has done, in order: `save`, `approve`, or a tool's name. */
  events: string[] = [];
  approvals: unknown[] = [];
  refunds: object[] = [];
  tickets: object[] = [];
  threads = new Map<string, Message[]>();
  #answers = new Map<string, unknown>();

  /**
   * Runs the agent as one process. If `diesAfter` says so, it dies once an event has taken effect:
   * that call never returns, and nor does any other, so there is nothing for the agent to catch.
   */
  run(
    model: Model,
    question: string,
    { threadId = 'thread-1', diesAfter, saveError }: Options = {},
  ) {
    const death = Promise.withResolvers<'died'>();
    let isDead = false;
    const act = async <Result>(event: string, effect: () => Result): Promise<Result> => {
      // As on a network, nothing takes effect before the caller has had a chance to move on.
      await Promise.resolve();
      if (isDead) return new Promise(() => {});
      this.events.push(event);
      const result = effect();
      if (!diesAfter?.(event, this.events.length)) return result;
      isDead = true;
      death.resolve('died');
      return new Promise(() => {});
    };

    const services: Services = {
      model,
      backend: {
        findCustomer: (args) => act('find_customer', () => findCustomer(args as Args)),
        searchTransactions: (args) =>
          act('search_transactions', () =>
            (args as Args).customerId === 'c-1' ? SAMPLE_TRANSACTIONS : [],
          ),
        openTicket: (args, key) =>
          act('open_ticket', () => this.#once(key, () => `ticket-${this.tickets.push(args)}`)),
        refund: (args, key) =>
          act('refund', () => this.#once(key, () => `refund-${this.refunds.push(args)}`)),
      },
      store: {
        load: async (id) => structuredClone(this.threads.get(id)),
        save: async (id, messages) => {
          if (saveError) throw saveError;
          const copy = structuredClone(messages);
          await act('save', () => this.threads.set(id, copy));
        },
      },
      approve: (call) =>
        act('approve', () => {
          this.approvals.push(call);
          return Number(call.arguments.cents) <= 5000;
        }),
    };
    return Promise.race([death.promise, runSupport(threadId, question, services)]);
  }

  #once(key: string, write: () => unknown) {
    if (!this.#answers.has(key)) this.#answers.set(key, write());
    return this.#answers.get(key);
  }
}

interface Options {
  threadId?: string;
  diesAfter?: (event: string, count: number) => boolean;
  saveError?: Error;
}

function findCustomer({ customerId }: Args) {
  if (customerId !== 'c-1') throw new Error('No such customer');
  return { id: 'c-1', plan: 'yearly' };
}
