import { useMutation } from '@tanstack/react-query';
import { useEffect, useRef, useState } from 'react';
import type { Exercise, Feedback } from '../../server/contract/index.ts';
import type { SignInGate } from '../accounts/use-sign-in-gate.tsx';
import { api } from '../api/client.ts';
import { hasStatus, isTransient } from '../api/errors.ts';
import { useRefresh } from '../api/hooks.ts';
import { whenAdmitted } from '../api/when-admitted.ts';
import { submissionKey } from './submission-key.ts';

export type Mode = 'run' | 'submit';

interface Request {
  mode: Mode;
  code: string;
}

export type Outcome = Request & Feedback;

export interface Grading {
  start(mode: Mode, code: string): void;
  /** A submit of new work never waits for what is pending: a deadline may be near. */
  canStart(mode: Mode, code: string): boolean;
  pending?: Mode;
  /** Why it takes longer than usual. */
  delay?: 'queued' | 'busy' | 'reconnecting';
  /** While the server is `busy`. */
  retryInSeconds?: number;
  error: Error | null;
  retry(): void;
  /** The last verdict, which stays up while the next is awaited. */
  outcome?: Outcome;
  firstPass?: { xp: number };
  dismissPass(): void;
}

type Wait = Pick<Grading, 'delay' | 'retryInSeconds'>;

const POLL_MS = 1000;
const RETRIES = 3;

export function useGrading(exercise: Exercise, gate: SignInGate): Grading {
  const refresh = useRefresh();
  const [outcome, setOutcome] = useState<Outcome>();
  const [firstPass, setFirstPass] = useState<{ xp: number }>();
  const [wait, setWait] = useState<Wait>({});
  /** Only the latest request is shown, and sent again. */
  const latest = useRef<Request>(null);
  useEffect(
    () => () => {
      if (latest.current?.mode === 'run') latest.current = null;
    },
    [],
  );
  const params = { course: exercise.course.slug, slug: exercise.slug };
  const shown = { version: exercise.version, assignment: exercise.assignment?.id ?? null };

  async function submit(code: string, onQueued: () => void): Promise<Feedback> {
    const unanswered = submissionKey(`${params.course}/${params.slug}/${shown.assignment}`, code);
    const headers = { 'idempotency-key': unanswered.key };
    let submission = await api('submitSolution', { params, headers, body: { code, ...shown } });
    while (!submission.verdict) {
      onQueued();
      submission = await api('getSubmission', { params: submission, query: { wait: 'true' } });
      if (!submission.verdict) await new Promise((resolve) => setTimeout(resolve, POLL_MS));
    }
    unanswered.forget();
    if (submission.firstPass) setFirstPass({ xp: submission.xpAwarded });
    if (submission.verdict.status === 'passed') void refresh(['getMe', 'getExercise']);
    else if (exercise.assignment) void refresh(['getExercise']);
    return { verdict: submission.verdict, advice: submission.advice };
  }

  async function send(request: Request): Promise<Feedback> {
    const { mode, code } = request;
    const isWanted = (): boolean => latest.current === request;
    const show = (wait: Wait): void => void (isWanted() && setWait(wait));
    if (!isWanted()) throw new Error('A later request has replaced this one.');
    return whenAdmitted(
      () =>
        mode === 'run'
          ? api('runSolution', { params, body: { code, ...shown } })
          : submit(code, () => show({ delay: 'queued' })),
      { isWanted, onWait: (retryInSeconds) => show({ delay: 'busy', retryInSeconds }) },
    );
  }

  const grade = useMutation({
    mutationFn: send,
    onMutate(request) {
      latest.current = request;
      setWait({});
    },
    retry: (failures, error) => failures < RETRIES && isTransient(error),
    onSuccess: (feedback, request) =>
      latest.current === request && setOutcome({ ...feedback, ...request }),
    onError(error, request) {
      if (latest.current !== request) return;
      if (hasStatus(error, 401)) gate.ask((): void => grade.mutate(request));
      // The version is outdated. A retry then names the new one.
      if (hasStatus(error, 409)) void refresh(['getExercise', 'getEditorTypes']);
    },
  });

  const pending = grade.isPending ? grade.variables : undefined;
  const canStart = (mode: Mode, code: string): boolean =>
    !pending || (mode === 'submit' && (pending.mode === 'run' || pending.code !== code));
  return {
    start: (mode, code) => canStart(mode, code) && gate.guard(() => grade.mutate({ mode, code })),
    canStart,
    pending: pending?.mode,
    ...(pending && { delay: grade.failureCount > 0 ? 'reconnecting' : undefined, ...wait }),
    error: grade.error,
    retry: () => grade.variables && grade.mutate(grade.variables),
    outcome,
    firstPass,
    dismissPass: () => setFirstPass(undefined),
  };
}
