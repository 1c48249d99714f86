import type { Model } from '../agent-loop/solution.ts';

export function withBudget(model: Model, maxSteps: number): Model {
  let steps = 0;
  const seen: string[] = [];
  return async (request) => {
    const reply = await model(request);
    const calls = reply.message.tool_calls ?? [];
    for (const { function: call } of calls) {
      const key = `${call.name} ${call.arguments}`;
      if (seen.filter((other) => other === key).length === 2)
        throw new Error(`Repeated call: ${call.name}`);
      seen.push(key);
    }
    if (++steps >= maxSteps && calls.length) throw new Error(`No answer within ${maxSteps} steps`);
    return reply;
  };
}
