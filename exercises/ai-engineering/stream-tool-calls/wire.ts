import type {
  ChatCompletionChunk,
  ChatCompletionMessageToolCall,
} from 'openai/resources/chat/completions';

type Choice = ChatCompletionChunk.Choice;
type Piece = ChatCompletionChunk.Choice.Delta.ToolCall;

const header = {
  id: 'chatcmpl-1',
  object: 'chat.completion.chunk',
  created: 0,
  model: 'sample',
} as const;

export const chunk = (delta: Choice['delta'], reason: Choice['finish_reason'] = null) =>
  ({
    ...header,
    choices: [{ index: 0, delta, finish_reason: reason }],
  }) satisfies ChatCompletionChunk;

export const usage = {
  ...header,
  choices: [],
  usage: { prompt_tokens: 9, completion_tokens: 3, total_tokens: 12 },
} satisfies ChatCompletionChunk;

export const pieces = (...calls: Piece[]) => chunk({ tool_calls: calls });

export const opening = (index: number, id: string, name: string) =>
  ({ index, id, type: 'function', function: { name } }) satisfies Piece;

export const scrap = (index: number, json: string) =>
  ({ index, function: { arguments: json } }) satisfies Piece;

export const call = (id: string, name: string, json: string) =>
  ({
    id,
    type: 'function',
    function: { name, arguments: json },
  }) satisfies ChatCompletionMessageToolCall;

export async function* streamOf(...chunks: ChatCompletionChunk[]) {
  yield* chunks;
}
