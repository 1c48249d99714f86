import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { AgentRun, Asking } from '../../server/contract/index.ts';
import { useOnceSignedIn } from '../accounts/use-once-signed-in.ts';
import { useRefresh } from '../api/hooks.ts';
import { useJob, type Job } from '../exercise/use-job.ts';

type Request = Omit<Asking, 'version'>;

export interface TryIt extends Omit<Job<Request, { run: AgentRun }>, 'start'> {
  /** Takes the index of a scripted question, or a text for the live model. */
  ask(question: Asking['question']): void;
  /** What is typed in the box. It lives here so that a change of tab doesn't lose it. */
  text: string;
  setText(text: string): void;
}

export function useTryIt(code: string, send: (request: Request) => Promise<AgentRun>): TryIt {
  const { language } = useTranslation().i18n;
  const refresh = useRefresh();
  const [text, setText] = useState('');
  const job = useJob(
    async (request: Request) => ({
      run: await send(request).finally(() => void refresh(['getLiveModel'])),
    }),
    // A live question whose answer was lost may have counted against the day's cap.
    { isRepeatable: false },
  );
  const ask = useOnceSignedIn((question: Asking['question']) => {
    if (!job.pending) job.start({ code, question, language });
  });

  return { ...job, ask, text, setText };
}
