export const cutAtObservation = (text: string) => text.split(/^Observation:/m)[0]!.trimEnd();

export function parseReply(text: string) {
  const fields = cutAtObservation(text).split(
    /^(?=(?:Thought|Action|Action Input|Final Answer):)/m,
  );
  const [tool, input, answer] = ['Action:', 'Action Input:', 'Final Answer:'].map((label) =>
    fields
      .find((field) => field.startsWith(label))
      ?.slice(label.length)
      .trim(),
  );
  if (tool && !answer)
    return input === undefined ? { error: 'Missing Action Input' } : { tool, input };
  return answer === undefined ? { error: 'Expected an Action or a Final Answer' } : { answer };
}
