import type * as Anthropic from '@anthropic-ai/sdk/resources/messages';
import type * as OpenAI from 'openai/resources/chat/completions';

/** The history, in OpenAI's format. */
export const chat = {
  system: (content: string) =>
    ({ role: 'system', content }) satisfies OpenAI.ChatCompletionMessageParam,
  user: (content: string) =>
    ({ role: 'user', content }) satisfies OpenAI.ChatCompletionMessageParam,
  assistant: (content: string | null, calls?: OpenAI.ChatCompletionMessageFunctionToolCall[]) =>
    ({
      role: 'assistant',
      content,
      ...(calls && { tool_calls: calls }),
    }) satisfies OpenAI.ChatCompletionMessageParam,
  call: (id: string, name: string, json: string) =>
    ({
      id,
      type: 'function',
      function: { name, arguments: json },
    }) satisfies OpenAI.ChatCompletionMessageToolCall,
  tool: (id: string, content: string) =>
    ({ role: 'tool', tool_call_id: id, content }) satisfies OpenAI.ChatCompletionMessageParam,
};

/** What is sent to Anthropic. */
export const sent = {
  user: (...content: Anthropic.ContentBlockParam[]) =>
    ({ role: 'user', content }) satisfies Anthropic.MessageParam,
  assistant: (...content: Anthropic.ContentBlockParam[]) =>
    ({ role: 'assistant', content }) satisfies Anthropic.MessageParam,
  text: (text: string) => ({ type: 'text', text }) satisfies Anthropic.ContentBlockParam,
  use: (id: string, name: string, input: object) =>
    ({ type: 'tool_use', id, name, input }) satisfies Anthropic.ContentBlockParam,
  result: (id: string, content: string) =>
    ({ type: 'tool_result', tool_use_id: id, content }) satisfies Anthropic.ContentBlockParam,
  failure: (id: string, content: string) =>
    ({
      type: 'tool_result',
      tool_use_id: id,
      content,
      is_error: true,
    }) satisfies Anthropic.ContentBlockParam,
};

/** The blocks of Anthropic's reply. */
export const received = {
  text: (text: string) =>
    ({ type: 'text', text, citations: null }) satisfies Anthropic.ContentBlock,
  thinking: (thinking: string) =>
    ({ type: 'thinking', thinking, signature: 'sample' }) satisfies Anthropic.ContentBlock,
  use: (id: string, name: string, input: object) =>
    ({
      type: 'tool_use',
      id,
      name,
      input,
      caller: { type: 'direct' },
    }) satisfies Anthropic.ContentBlock,
};
