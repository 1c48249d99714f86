export type JsonSchema = Record<string, unknown>;

export interface Tool {
  name: string;
  description: string;
  parameters: JsonSchema;
  fn(args: Record<string, unknown>): unknown;
}

/** All that a model is told of a tool. */
export interface ToolSpec {
  type: 'function';
  function: { name: string; description: string; parameters: JsonSchema };
}

const LEGAL_NAME = /^[A-Za-z0-9_-]{1,64}$/;

export function defineTool(
  name: string,
  description: string,
  parameters: JsonSchema,
  fn: Tool['fn'],
): Tool {
  if (!LEGAL_NAME.test(name)) throw new Error(`Illegal tool name: "${name}"`);
  return { name, description, parameters, fn };
}

// Naming what goes out keeps private whatever is added to a tool later.
export function toSpec({ name, description, parameters }: Tool): ToolSpec {
  return { type: 'function', function: { name, description, parameters } };
}
