import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { AgentRun, Exercise } from '../../server/contract/index.ts';
import type { SignInGate } from '../accounts/use-sign-in-gate.tsx';
import { api } from '../api/client.ts';
import { hasStatus } from '../api/errors.ts';
import { useRefresh } from '../api/hooks.ts';

/** The index of a scripted question, or a text for the live model. */
type Question = number | string;

export interface TryIt {
  ask(question: Question): void;
  pending?: Question;
  error: Error | null;
  /** The last run, which stays up while the next is awaited. */
  outcome?: { question: Question; run: AgentRun };
  /** What is typed in the box. It lives here so that a change of tab doesn't lose it. */
  text: string;
  setText(text: string): void;
}

export function useTryIt(exercise: Exercise, code: string, gate: SignInGate): TryIt {
  const { language } = useTranslation().i18n;
  const refresh = useRefresh();
  const [outcome, setOutcome] = useState<TryIt['outcome']>();
  const [text, setText] = useState('');
  const { course, slug, version } = exercise;

  // Never retried unasked: a live question may count against the day's cap.
  const asking = useMutation({
    mutationFn: (question: Question) =>
      api('askAgent', {
        params: { course: course.slug, slug },
        body: { code, version, question, language },
      }),
    onSuccess: (run, question) => setOutcome({ question, run }),
    onError(error, question) {
      if (hasStatus(error, 401)) gate.ask((): void => asking.mutate(question));
      if (hasStatus(error, 409)) void refresh(['getExercise', 'getEditorTypes']);
    },
    onSettled: () => void refresh(['getLiveModel']),
  });

  return {
    ask: (question) => asking.isPending || gate.guard(() => asking.mutate(question)),
    pending: asking.isPending ? asking.variables : undefined,
    error: asking.error,
    outcome,
    text,
    setText,
  };
}
