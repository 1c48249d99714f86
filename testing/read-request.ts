import { type ChatRequest, type Message, ProviderError, snapshot, type ToolSpec } from './chat.ts';

const ROLES = ['system', 'developer', 'user', 'assistant', 'tool'];

/** A private copy of a request. Throws the 400 that a provider would answer to a bad one. */
export function readRequest(sent: ChatRequest): ChatRequest {
  const request = snapshot(sent);
  if (!Array.isArray(request?.messages) || request.messages.length === 0) {
    refuse('"messages" must be an array of at least one message');
  }
  request.messages.forEach(readMessage);
  checkPairs(request.messages);
  if (request.tools !== undefined) checkTools(request.tools);
  return request;
}

function readMessage(message: Message, index: number): void {
  const at = `messages[${index}]`;
  if (!ROLES.includes(message?.role)) refuse(`${at}.role must be one of ${ROLES.join(', ')}`);

  const parts: unknown = message.content;
  if (Array.isArray(parts) && parts.every((part) => typeof part?.text === 'string')) {
    message.content = parts.map((part) => part.text).join('');
  }
  if (message.role === 'assistant') {
    message.content ??= null;
    message.tool_calls ??= undefined;
    const calls = message.tool_calls ?? [];
    if (!Array.isArray(calls) || !calls.every(isCall)) {
      refuse(`${at}.tool_calls must hold the calls as the model sent them`);
    }
    if (message.content === null && calls.length > 0) return;
  }
  if (typeof message.content !== 'string') refuse(`${at}.content must be a string`);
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
      refuse(`messages[${index}] is a result, but no call "${message.tool_call_id}" awaits one`);
    }
    if (open.size > 0) break;
    if (message.role === 'assistant') open = new Set(message.tool_calls?.map(({ id }) => id));
  }
  for (const id of open)
    refuse(`The call "${id}" is not followed by a "tool" message with its result`);
}

function checkTools(tools: ToolSpec[]): void {
  if (!Array.isArray(tools)) refuse('"tools" must be an array');
  for (const [index, tool] of tools.entries()) {
    if (tool?.type !== 'function' || typeof tool.function?.name !== 'string') {
      refuse(`tools[${index}] must be { type: "function", function: { name, … } }`);
    }
    const { name, description = '', parameters = {} } = tool.function;
    if (!/^[\w-]{1,64}$/.test(name)) refuse(`tools[${index}] has an illegal name: "${name}"`);
    if (typeof description !== 'string') refuse(`The description of "${name}" must be a string`);
    if (typeof parameters !== 'object' || !parameters || Array.isArray(parameters)) {
      refuse(`The parameters of "${name}" must be a JSON Schema object`);
    }
  }
}

function refuse(reason: string): never {
  throw new ProviderError(400, reason);
}
