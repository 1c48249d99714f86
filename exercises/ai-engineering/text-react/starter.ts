export type Step = { tool: string; input: string } | { answer: string } | { error: string };

export function cutAtObservation(text: string): string {
  throw new Error('Write cutAtObservation: keep what comes before the first Observation');
}

export function parseReply(text: string): Step {
  throw new Error('Write parseReply: return { tool, input }, { answer } or { error }');
}
