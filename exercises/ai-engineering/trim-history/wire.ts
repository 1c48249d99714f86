import type { ChatCompletionMessageParam as Message } from 'openai/resources/chat/completions';

export const system = (content: string) => ({ role: 'system', content }) satisfies Message;

export const user = (content: string) => ({ role: 'user', content }) satisfies Message;

export const assistant = (content: string) => ({ role: 'assistant', content }) satisfies Message;

/** An assistant message with a call for each result, then the results. */
export const exchange = (...results: string[]) => [
  {
    role: 'assistant',
    content: null,
    tool_calls: results.map((id) => ({
      id,
      type: 'function',
      function: { name: 'search', arguments: '{}' },
    })),
  } satisfies Message,
  ...results.map((id) => ({ role: 'tool', tool_call_id: id, content: id }) satisfies Message),
];
