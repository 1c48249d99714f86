import { useEffect, useState } from 'react';
import type { Exercise } from '../../server/contract/index.ts';
import { storage } from '../ui/storage.ts';

export interface Draft {
  code: string;
  setCode(code: string): void;
  /** False when the browser refused to store the last change. */
  isSaved: boolean;
  /** The account's own draft, when code typed before signing in has taken its place. */
  displaced?: string;
  forgetDisplaced(): void;
}

interface State {
  key: string;
  code: string;
  displaced: string | null;
  /** Whether `code` came from the visitor's draft, which is then to be removed. */
  isAdopted: boolean;
  isSaved: boolean;
}

/**
 * The learner's code, kept in this browser by account and exercise from the first keystroke.
 * What a visitor typed moves to the account that opens the exercise next.
 */
export function useDraft(exercise: Exercise, userId: string | undefined): Draft {
  const keyOf = (owner = 'visitor'): string =>
    `draft:${owner}:${exercise.course.slug}/${exercise.slug}`;
  const [key, visitorKey] = [keyOf(userId), keyOf()];
  const displacedKey = `${key}:displaced`;

  const load = (visitorCode: string | null): State => {
    const own = storage.getItem(key);
    const isAdopted = key !== visitorKey && visitorCode !== null;
    const code = (isAdopted ? visitorCode : own) ?? exercise.starter;
    const isOwnLost = own !== null && own !== code && own !== exercise.starter;
    const displaced = isOwnLost ? own : storage.getItem(displacedKey);
    return { key, code, displaced, isAdopted, isSaved: true };
  };
  const typed = (code: string | null): string | null => (code === exercise.starter ? null : code);

  const [state, setState] = useState(() => load(typed(storage.getItem(visitorKey))));
  if (state.key !== key) setState(load(state.key === visitorKey ? typed(state.code) : null));

  const { code, displaced, isAdopted } = state;
  useEffect(() => {
    if (!isAdopted) return;
    const isStored = storage.setItem(displacedKey, displaced) && storage.setItem(key, code);
    if (isStored && key !== visitorKey) storage.setItem(visitorKey, null);
  }, [key, visitorKey, displacedKey, code, displaced, isAdopted]);

  return {
    code,
    isSaved: state.isSaved,
    displaced: displaced ?? undefined,
    setCode(code) {
      const isSaved = storage.setItem(key, code);
      setState((before) => ({ ...before, code, isSaved }));
    },
    forgetDisplaced() {
      storage.setItem(displacedKey, null);
      setState((before) => ({ ...before, displaced: null }));
    },
  };
}
