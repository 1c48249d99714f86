import { END, type Message, type Model, showGraph, START } from 'toolsmith-platform/testing';
import type { Graph } from '../run-a-graph/solution.ts';
import { runThread, type Saver } from './solution.ts';

export type Chat = { messages: Message[] };

/** Gives a function that sends a text to a thread, and resolves to the texts of its final state. */
export function chatOn(
  model: Model,
  saver: Saver<Chat>,
): (threadId: string, content: string) => Promise<unknown[]> {
  const edges = [
    { from: START, to: 'agent' },
    { from: 'agent', to: END },
  ];
  const trace = showGraph({ nodes: [], edges }, { model });
  const graph: Graph<Chat> = {
    nodes: {
      async agent({ messages }) {
        trace.enter('agent');
        return { messages: [(await model({ messages })).message] };
      },
    },
    edges,
    reducers: { messages: (current, update) => [...current, ...update] },
  };

  return async (threadId, content) => {
    trace.enter(START);
    const state = await runThread(graph, saver, threadId, {
      messages: [{ role: 'user', content }],
    });
    trace.enter(END);
    return state.messages.map((message) => message.content);
  };
}
