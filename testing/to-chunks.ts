import type { ChatChoice, ChatChunk } from './chat.ts';

type Delta = ChatChunk['choices'][number]['delta'];

/** A reply as a provider streams it. Only the first delta of a call has its id and name. */
export function toChunks({ message, finish_reason }: ChatChoice): ChatChunk[] {
  const deltas: Delta[] = [
    { role: 'assistant' },
    ...pieces(message.content ?? '').map((content) => ({ content })),
  ];
  for (const [index, call] of (message.tool_calls ?? []).entries()) {
    const { name, arguments: args } = call.function;
    deltas.push({ tool_calls: [{ ...call, index, function: { name, arguments: '' } }] });
    for (const piece of pieces(args)) {
      deltas.push({ tool_calls: [{ index, function: { arguments: piece } }] });
    }
  }
  return [...deltas.map((delta) => chunk(delta, null)), chunk({}, finish_reason)];
}

function chunk(delta: Delta, reason: string | null): ChatChunk {
  return { choices: [{ index: 0, delta, finish_reason: reason }] };
}

function pieces(text: string): string[] {
  return text.match(/.{1,4}/gsu) ?? [];
}
