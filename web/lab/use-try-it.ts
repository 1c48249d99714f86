import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { AgentRun, Asking } from '../../server/contract/index.ts';
import { useOnceSignedIn, type CodeInHand } from '../accounts/use-once-signed-in.ts';
import { useRefresh } from '../api/hooks.ts';
import { isSame } from '../drafts/is-same.ts';
import { useJob, type Job } from '../exercise/use-job.ts';

type Request = Omit<Asking, 'version'>;

export interface TryIt extends Omit<Job<Request, { run: AgentRun }>, 'start'> {
  /** Takes a scripted question's index, or a text for the live model. It replaces a pending one. */
  ask(question: Asking['question']): void;
  /** Whether the code has changed since it got `outcome`. */
  isStale: boolean;
  /** What is typed in the box. It lives here so that a change of tab doesn't lose it. */
  text: string;
  setText(text: string): void;
}

export function useTryIt(
  draft: CodeInHand,
  send: (request: Request, signal: AbortSignal) => Promise<AgentRun>,
): TryIt {
  const { files } = draft;
  const { language } = useTranslation().i18n;
  const refresh = useRefresh();
  const [text, setText] = useState('');
  const job = useJob(
    async (request: Request, { signal }) => ({
      run: await send(request, signal).finally(() => void refresh(['getLiveModel'])),
    }),
    // A live question whose answer was lost may have counted against the day's cap.
    { isRepeatable: false },
  );
  // Under a later question's error, or its wait, the last trace would pass for that question's.
  const [passedOver, setPassedOver] = useState<typeof job.outcome>();
  const outcome = job.outcome === passedOver ? undefined : job.outcome;

  const ask = useOnceSignedIn((question: Asking['question']) => {
    if (job.pending?.question === question) return;
    setPassedOver(job.outcome);
    job.start({ files, question, language });
  }, draft);

  return {
    ...job,
    outcome,
    isStale: !!outcome && !isSame(outcome.files, files),
    ask,
    text,
    setText,
  };
}
