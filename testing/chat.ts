/** The part of OpenAI's Chat Completions format that an agent needs. */

export interface ToolCall {
  id: string;
  type: 'function';
  function: { name: string; arguments: string };
}

export interface AssistantMessage {
  role: 'assistant';
  content: string | null;
  tool_calls?: ToolCall[];
}

export type Message =
  | { role: 'system' | 'developer' | 'user'; content: string }
  | AssistantMessage
  | { role: 'tool'; tool_call_id: string; content: string };

export interface ToolSpec {
  type: 'function';
  function: { name: string; description?: string; parameters?: Record<string, unknown> };
}

export interface ChatRequest {
  messages: Message[];
  tools?: ToolSpec[];
}

export interface ChatChoice {
  message: AssistantMessage;
  finish_reason: string;
}

export interface ToolCallDelta {
  index: number;
  id?: string;
  type?: 'function';
  function: { name?: string; arguments: string };
}

export interface ChatChunk {
  choices: {
    index: number;
    delta: { role?: 'assistant'; content?: string; tool_calls?: ToolCallDelta[] };
    finish_reason: string | null;
  }[];
}

/** All that a learner's code is given. */
export interface Model {
  (request: ChatRequest): Promise<ChatChoice>;
  stream(request: ChatRequest): AsyncIterable<ChatChunk>;
}

/** An HTTP error from the provider, with the fields that its SDK would give. */
export class ProviderError extends Error {
  override name = 'ProviderError';
  status: number;
  headers: Record<string, string>;

  constructor(status: number, message: string, headers: Record<string, string> = {}) {
    super(`${status} ${message}`);
    this.status = status;
    this.headers = { ...headers };
  }
}

/** A value as it would arrive over the wire, out of its sender's reach. */
export function snapshot<Value>(value: Value): Value {
  return JSON.parse(JSON.stringify(value) ?? 'null');
}

/** The format has no flag for a failed call: a model goes by `Error…` or `{"error"…`. */
export function readsAsError(content: string): boolean {
  return /^(\{\s*")?error\b/i.test(content);
}
