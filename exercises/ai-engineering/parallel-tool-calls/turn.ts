import { type Reply, scriptedModel, watchTools } from 'toolsmith-platform/testing';
import { vi } from 'vitest';
import { defineTool } from '../define-a-tool/solution.ts';
import { runCalls } from './solution.ts';

/** A call that takes `ms` to answer, or to fail if it names no city. */
export const weather = (city: string | null, ms: number) => ({
  name: 'get_weather',
  arguments: { city, ms },
});

/** One turn of an agent, on a fake clock. Times are in ms since the turn began. */
export async function runTurn(calls: Reply['calls'], limit: number) {
  const model = scriptedModel([{ calls }, ({ results }) => results.join('. ')]);
  const question = { role: 'user' as const, content: 'What is the weather like?' };
  const { message } = await model({ messages: [question] });

  vi.useFakeTimers({ now: 0 });
  const starts: number[] = [];
  const tool = defineTool('get_weather', 'Gives the weather.', {}, async ({ city, ms }) => {
    starts.push(Date.now());
    await new Promise((resolve) => setTimeout(resolve, Number(ms)));
    if (!city) throw new Error('No such city');
    return `Sunny in ${city}`;
  });

  try {
    const running = runCalls(message.tool_calls!, watchTools(model, [tool]), limit);
    const [turn] = await Promise.all([
      running.then((messages) => ({ messages: [...messages], elapsedMs: Date.now() })),
      vi.runAllTimersAsync(),
    ]);
    await model({ messages: [question, message, ...turn.messages] });
    return { ...turn, model, starts, contents: turn.messages.map(({ content }) => content) };
  } finally {
    vi.useRealTimers();
  }
}
