import type { AnthropicRequest, AssistantMessage, Block, Message } from '../solution.ts';

export function toAnthropic(history: Message[]): AnthropicRequest {
  const system: string[] = [];
  const messages: AnthropicRequest['messages'] = [];

  for (const message of history) {
    const last = messages.at(-1);
    if (message.role === 'system') system.push(message.content);
    else if (message.role === 'assistant')
      messages.push({ role: 'assistant', content: toBlocks(message) });
    else if (last?.role === 'user') last.content = [...last.content, ...toBlocks(message)];
    else messages.push({ role: 'user', content: toBlocks(message) });
  }
  return system.length > 0 ? { system: system.join('\n\n'), messages } : { messages };
}

export function fromAnthropic(reply: { content: Block[] }): AssistantMessage {
  const message: AssistantMessage = { role: 'assistant', content: null };
  for (const block of reply.content) {
    if (block.type === 'text') message.content = (message.content ?? '') + block.text;
    if (block.type === 'tool_use') {
      const call = { name: block.name, arguments: JSON.stringify(block.input) };
      (message.tool_calls ??= []).push({ id: block.id, type: 'function', function: call });
    }
  }
  return message;
}

function toBlocks(message: Message): Block[] {
  if (message.role === 'tool') {
    const { tool_call_id: id, content, isError } = message;
    return [{ type: 'tool_result', tool_use_id: id, content, ...(isError && { is_error: true }) }];
  }
  const blocks: Block[] = message.content ? [{ type: 'text', text: message.content }] : [];
  for (const { id, function: call } of ('tool_calls' in message && message.tool_calls) || []) {
    blocks.push({
      type: 'tool_use',
      id,
      name: call.name,
      input: JSON.parse(call.arguments || '{}'),
    });
  }
  return blocks;
}

function resultsFirst(blocks: Block[]): Block[] {
  const isResult = (block: Block) => block.type === 'tool_result';
  return [...blocks.filter(isResult), ...blocks.filter((block) => !isResult(block))];
}
