import { MAX_NAME_LENGTH } from '../contract/index.ts';

/** One space takes the place of each run of spaces, line ends and control characters. */
export function oneLine(text: string): string {
  return text.replace(/[\s\p{Cc}]+/gu, ' ').trim();
}

/** For a name that another system gives, and that nobody could be asked to mend. It may be empty. */
export function asName(text: string): string {
  const start = oneLine(text).slice(0, MAX_NAME_LENGTH);
  // The cut may have split a character in two.
  return start.replace(/\p{Cs}/gu, '').trim();
}
