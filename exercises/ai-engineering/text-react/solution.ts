export type Step = { tool: string; input: string } | { answer: string } | { error: string };

const BEFORE_A_LABEL = /^(?=(?:Thought|Action|Action Input|Final Answer):)/m;

export function cutAtObservation(text: string): string {
  const [before = ''] = text.split(/^Observation:/m);
  return before.trimEnd();
}

export function parseReply(text: string): Step {
  const fields = cutAtObservation(text).split(BEFORE_A_LABEL);
  const valueOf = (label: string): string | undefined =>
    fields
      .find((field) => field.startsWith(label))
      ?.slice(label.length)
      .trim();

  // The action comes first: an answer written beside it can only be a guess at its result.
  const tool = valueOf('Action:');
  if (tool !== undefined) {
    const input = valueOf('Action Input:');
    return input === undefined ? { error: 'Missing Action Input' } : { tool, input };
  }

  const answer = valueOf('Final Answer:');
  return answer === undefined ? { error: 'Expected an Action or a Final Answer' } : { answer };
}
