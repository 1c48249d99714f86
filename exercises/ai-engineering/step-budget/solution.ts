import type { Model } from '../agent-loop/solution.ts';

const MAX_SAME_CALLS = 2;

export function withBudget(model: Model, maxSteps: number): Model {
  let steps = 0;
  const counts = new Map<string, number>();

  return async (request) => {
    steps++;
    const reply = await model(request);
    const calls = reply.message.tool_calls ?? [];

    for (const { function: call } of calls) {
      const key = JSON.stringify([call.name, normalise(call.arguments)]);
      const count = (counts.get(key) ?? 0) + 1;
      if (count > MAX_SAME_CALLS) throw new Error(`Repeated call: ${call.name}`);
      counts.set(key, count);
    }
    // Running these calls would act on the world with no step left to read the results.
    if (calls.length > 0 && steps >= maxSteps)
      throw new Error(`No answer within ${maxSteps} steps`);
    return reply;
  };
}

/** One spelling for all the texts that mean the same arguments. */
function normalise(text: string): string {
  try {
    return JSON.stringify(JSON.parse(text, (_key, value) => sortKeys(value)));
  } catch {
    return text;
  }
}

function sortKeys(value: unknown): unknown {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
}
