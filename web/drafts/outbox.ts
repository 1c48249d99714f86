// The drafts that the server has yet to acknowledge, kept in this browser. No key is written twice,
// so a tab that removes what it has sent can't take another tab's later keystroke with it.
import { type Draft, draftSchema, type ExerciseParams } from '../../server/contract/index.ts';
import { storage } from '../ui/storage.ts';

/** `userId` is undefined for a visitor. */
export type Address = ExerciseParams & { userId: string | undefined };

const ownerPrefix = (userId = 'visitor'): string => `drafts:${userId}:`;

export function prefixOf({ userId, course, slug }: Address): string {
  return `${ownerPrefix(userId)}${course}:${slug}:`;
}

export function keyOf(address: Address, { writer, sequence }: Draft): string {
  return `${prefixOf(address)}${writer}:${sequence}`;
}

export function readOutbox(address: Address): Draft[] {
  return storage.keys(prefixOf(address)).flatMap((key) => parseDraft(storage.getItem(key)));
}

/** Nothing, if the text is not a draft. One that is too large for the server is still read. */
export function parseDraft(json: string | null): Draft[] {
  try {
    const draft = JSON.parse(json ?? '') as Draft;
    return [{ ...draftSchema.parse({ ...draft, code: draft.code.slice(0, 1) }), code: draft.code }];
  } catch {
    return [];
  }
}

/** The exercises with a draft of this user's in the outbox. */
export function waitingAddresses(userId: string): Address[] {
  return storage.keys(ownerPrefix(userId)).map((key) => {
    const [, , course = '', slug = ''] = key.split(':');
    return { userId, course, slug };
  });
}

export function emptyOutbox(userId: string): void {
  for (const key of storage.keys(ownerPrefix(userId))) storage.setItem(key, null);
}
