import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import type { Exercise, Feedback } from '../../server/contract/index.ts';
import type { SignInGate } from '../accounts/use-sign-in-gate.tsx';
import { api } from '../api/client.ts';
import { hasStatus, isTransient } from '../api/errors.ts';
import { useRefresh } from '../api/hooks.ts';
import { submissionKey } from './submission-key.ts';

export type Mode = 'run' | 'submit';

interface Request {
  mode: Mode;
  code: string;
}

export type Outcome = Request & Feedback;

export interface Grading {
  start(mode: Mode, code: string): void;
  pending?: Mode;
  /** Why it takes longer than usual. */
  delay?: 'queued' | 'reconnecting';
  error: Error | null;
  retry(): void;
  /** The last verdict, which stays up while the next is awaited. */
  outcome?: Outcome;
  firstPass?: { xp: number };
  dismissPass(): void;
}

const POLL_MS = 1000;
const RETRIES = 3;

export function useGrading(exercise: Exercise, gate: SignInGate): Grading {
  const refresh = useRefresh();
  const [outcome, setOutcome] = useState<Outcome>();
  const [firstPass, setFirstPass] = useState<{ xp: number }>();
  const [isQueued, setIsQueued] = useState(false);
  const params = { course: exercise.course.slug, slug: exercise.slug };
  const shown = { version: exercise.version, assignment: exercise.assignment?.id ?? null };

  async function submit(code: string): Promise<Feedback> {
    const unanswered = submissionKey(`${params.course}/${params.slug}/${shown.assignment}`, code);
    const headers = { 'idempotency-key': unanswered.key };
    let submission = await api('submitSolution', { params, headers, body: { code, ...shown } });
    while (!submission.verdict) {
      setIsQueued(true);
      await new Promise((resolve) => setTimeout(resolve, POLL_MS));
      submission = await api('getSubmission', { params: { id: submission.id } });
    }
    unanswered.forget();
    if (submission.firstPass) setFirstPass({ xp: submission.xpAwarded });
    if (submission.verdict.status === 'passed') void refresh(['getMe', 'getExercise']);
    else if (exercise.assignment) void refresh(['getExercise']);
    return { verdict: submission.verdict, advice: submission.advice };
  }

  const grade = useMutation({
    mutationFn: ({ mode, code }: Request) =>
      mode === 'run' ? api('runSolution', { params, body: { code, ...shown } }) : submit(code),
    retry: (failures, error) => failures < RETRIES && isTransient(error),
    onSuccess: (feedback, request) => setOutcome({ ...feedback, ...request }),
    onError(error, request) {
      if (hasStatus(error, 401)) gate.ask((): void => grade.mutate(request));
      // The version is outdated. A retry then names the new one.
      if (hasStatus(error, 409)) void refresh(['getExercise', 'getEditorTypes']);
    },
    onSettled: () => setIsQueued(false),
  });

  const delay = isQueued ? 'queued' : grade.failureCount > 0 ? 'reconnecting' : undefined;
  return {
    start: (mode, code) => grade.isPending || gate.guard(() => grade.mutate({ mode, code })),
    pending: grade.isPending ? grade.variables.mode : undefined,
    delay: grade.isPending ? delay : undefined,
    error: grade.error,
    retry: () => grade.variables && grade.mutate(grade.variables),
    outcome,
    firstPass,
    dismissPass: () => setFirstPass(undefined),
  };
}
