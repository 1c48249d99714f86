import type { AssistantMessage, Call, CallPiece, Chunk } from '../solution.ts';

export async function collectStream(
  chunks: AsyncIterable<Chunk>,
  onText: (text: string) => void,
): Promise<AssistantMessage> {
  const message: AssistantMessage = { role: 'assistant', content: null };
  const calls = new Map<number, Call>();
  let reason: string | undefined;

  for await (const { choices } of chunks) {
    for (const { delta, finish_reason } of [choices[0]!]) {
      if (delta.content) {
        message.content = (message.content ?? '') + delta.content;
        onText(delta.content);
      }
      for (const piece of delta.tool_calls ?? []) {
        calls.set(piece.index, extend(calls.get(piece.index), piece));
      }
      reason = finish_reason ?? reason;
    }
  }

  if (!reason) throw new Error('The stream ended early');
  if (calls.size === 0) return message;
  if (reason === 'length') throw new Error('A tool call was cut off');
  return { ...message, tool_calls: [...calls].sort(([a], [b]) => a - b).map(([, call]) => call) };
}

function extend(call: Call | undefined, piece: CallPiece): Call {
  return {
    id: piece.id ?? call?.id ?? '',
    type: 'function',
    function: {
      name: piece.function?.name ?? call?.function.name ?? '',
      arguments: (call?.function.arguments ?? '') + (piece.function?.arguments ?? ''),
    },
  };
}
