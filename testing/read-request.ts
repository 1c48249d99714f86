import { type KitCode, kitText } from '../grader/schemas/kit-messages.en.ts';
import type { Params } from '../grader/schemas/template.ts';
import { type ChatRequest, type Message, ProviderError, snapshot, type ToolSpec } from './chat.ts';

const ROLES = ['system', 'developer', 'user', 'assistant', 'tool'];

/** A private copy of a request. Throws the 400 that a provider would answer to a bad one. */
export function readRequest(sent: ChatRequest): ChatRequest {
  const request = snapshot(sent);
  if (!Array.isArray(request?.messages) || request.messages.length === 0) {
    refuse('request-empty');
  }
  request.messages.forEach(readMessage);
  checkPairs(request.messages);
  if (request.tools !== undefined) checkTools(request.tools);
  return request;
}

function readMessage(message: Message, index: number): void {
  if (!ROLES.includes(message?.role)) refuse('request-role', { index, roles: ROLES.join(', ') });

  const parts: unknown = message.content;
  if (Array.isArray(parts) && parts.every((part) => typeof part?.text === 'string')) {
    message.content = parts.map((part) => part.text).join('');
  }
  if (message.role === 'assistant') {
    message.content ??= null;
    message.tool_calls ??= undefined;
    const calls = message.tool_calls ?? [];
    if (!Array.isArray(calls) || !calls.every(isCall)) refuse('request-calls', { index });
    if (message.content === null && calls.length > 0) return;
  }
  if (typeof message.content !== 'string') refuse('request-content', { index });
}

function isCall(call: {
  id?: unknown;
  type?: unknown;
  function?: Record<string, unknown>;
}): boolean {
  const texts = [call?.id, call?.function?.name, call?.function?.arguments];
  return call?.type === 'function' && texts.every((text) => typeof text === 'string');
}

/** Each call needs exactly one result, before any other kind of message. */
function checkPairs(messages: Message[]): void {
  let open = new Set<string>();
  for (const [index, message] of messages.entries()) {
    if (message.role === 'tool') {
      if (open.delete(message.tool_call_id)) continue;
      refuse('request-stray-result', { index, id: String(message.tool_call_id) });
    }
    if (open.size > 0) break;
    if (message.role === 'assistant') open = new Set(message.tool_calls?.map(({ id }) => id));
  }
  for (const id of open) refuse('request-no-result', { id });
}

function checkTools(tools: ToolSpec[]): void {
  if (!Array.isArray(tools)) refuse('request-tools');
  for (const [index, tool] of tools.entries()) {
    if (tool?.type !== 'function' || typeof tool.function?.name !== 'string') {
      refuse('request-tool', { index });
    }
    const { name, description = '', parameters = {} } = tool.function;
    if (!/^[\w-]{1,64}$/.test(name)) refuse('request-tool-name', { index, name });
    if (typeof description !== 'string') refuse('request-description', { name });
    if (typeof parameters !== 'object' || !parameters || Array.isArray(parameters)) {
      refuse('request-parameters', { name });
    }
  }
}

function refuse(code: KitCode, params?: Params): never {
  throw new ProviderError(400, kitText(code, params));
}
