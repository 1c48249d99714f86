export function defineTool(name: string, description: string, parameters: object, fn: unknown) {
  if (!/[\w-]{1,64}/.test(name)) throw new Error(`Illegal tool name: "${name}"`);
  return { name, description, parameters, fn };
}

export function toSpec({ name, description, parameters }: ReturnType<typeof defineTool>) {
  return { type: 'function', function: { name, description, parameters } };
}
