import { closest, distance } from 'fastest-levenshtein';

/** The choice that `word` is most likely a misspelling of, if any is near enough. */
export function suggest(word: string, choices: string[]): string | undefined {
  if (choices.length === 0) return undefined;
  const typed = word.toLowerCase();
  const lowered = choices.map((choice) => choice.toLowerCase());
  const nearest = closest(typed, lowered);
  const isNear = distance(typed, nearest) <= Math.max(2, Math.floor(typed.length / 4));
  return isNear ? choices[lowered.indexOf(nearest)] : undefined;
}
