import type { Message, ToolSpec } from './chat.ts';

/** What the model was really sent in one request. */
export interface Seen {
  messages: Message[];
  tools: ToolSpec[];
  /** The last user message, or '' if there is none. */
  question: string;
  /** The contents of the tool messages since that question, in order. */
  results: string[];
}

export interface Reply {
  text?: string;
  /** `arguments` that are a string go out as they are; anything else, as JSON. */
  calls?: { name: string; arguments: unknown; id?: string }[];
  /** By default `tool_calls` if there are calls, else `stop`. */
  finishReason?: string;
  /** Fails the request with this HTTP error. */
  error?: { status: number; message: string; headers?: Record<string, string> };
  /** The connection drops half-way through the reply. */
  cut?: boolean;
  /** The script stays on this turn. */
  repeat?: boolean;
}

/** A string is a final answer. */
export type Turn = Reply | string | ((seen: Seen) => Reply | string);

/** One turn for each request, or one function for them all. */
export type Script = Turn[] | ((seen: Seen) => Reply | string);

export function callTool(name: string, args: unknown = {}): Reply {
  return { calls: [{ name, arguments: args }] };
}

export const faults = {
  malformedArguments: (name: string): Reply => callTool(name, '{"value": '),
  unknownTool: (name = 'no_such_tool'): Reply => callTool(name),
  rateLimit: (retryAfterSeconds = 1): Reply => ({
    error: {
      status: 429,
      message: 'Too many requests',
      headers: { 'retry-after': String(retryAfterSeconds) },
    },
  }),
  cutStream: (reply: Reply | string): Reply => ({ ...asReply(reply), cut: true }),
  loop: (reply: Reply | string): Reply => ({ ...asReply(reply), repeat: true }),
};

export function asReply(reply: Reply | string): Reply {
  return typeof reply === 'string' ? { text: reply } : reply;
}
