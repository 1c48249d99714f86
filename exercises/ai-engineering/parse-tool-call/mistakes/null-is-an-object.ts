export function parseToolCall(wireCall: { function: { name: string; arguments: string } }) {
  const { name, arguments: text } = wireCall.function;
  try {
    const value = JSON.parse(text.trim() || '{}');
    return typeof value === 'object' && !Array.isArray(value)
      ? { call: { tool: name, arguments: value } }
      : { error: `The arguments of ${name} must be a JSON object` };
  } catch {
    return { error: `The arguments of ${name} are not valid JSON` };
  }
}
