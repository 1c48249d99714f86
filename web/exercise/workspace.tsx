import { lazy, type ReactNode, Suspense } from 'react';
import type { Exercise } from '../../server/contract/index.ts';
import { api } from '../api/client.ts';
import { useAttemptGate } from '../classes/learner/use-attempt-gate.tsx';
import { useDraft } from '../drafts/use-draft.ts';
import { usePrefetchMonaco } from '../editor/use-monaco.ts';
import { useAnswerFile } from '../editor/use-open-file.ts';
import { useTryIt } from '../lab/use-try-it.ts';
import { Loading } from '../ui/async.tsx';
import { useAddressState } from '../ui/use-address-state.ts';
import { Celebration } from './celebration.tsx';
import { Statement } from './statement.tsx';
import { useGrading } from './use-grading.ts';
import { useSubmit } from './use-submit.ts';
import { WorkspaceLayout } from './workspace-layout.tsx';

// These come with Monaco, so that the statement doesn't wait for them.
const EditorPane = lazy(async () => ({ default: (await import('./editor-pane.tsx')).EditorPane }));
const Results = lazy(async () => ({ default: (await import('./results/results.tsx')).Results }));

export function Workspace(props: { exercise: Exercise; userId?: string }): ReactNode {
  const { exercise, userId } = props;
  const { course, slug, version, assignment } = exercise;
  const params = { course: course.slug, slug };
  usePrefetchMonaco();
  const draft = useDraft(exercise, userId);
  const { submit, firstPass, dismissPass } = useSubmit(exercise);
  const grading = useAttemptGate(
    exercise,
    draft,
    useGrading(draft.files, ({ mode, files }, { onQueued }) => {
      const request = { params, body: { files, version, assignment: assignment?.id ?? null } };
      return mode === 'run' ? api('runSolution', request) : submit(request, onQueued);
    }),
  );
  const tryIt = useTryIt(draft, (asking, signal) =>
    api('askAgent', { params, body: { ...asking, version, assignment: assignment?.id } }, signal),
  );
  const openFile = useAnswerFile(useAddressState('file'), exercise, draft.files);

  const statement = <Statement exercise={exercise} />;
  const code = draft.isReady ? (
    <EditorPane exercise={exercise} draft={draft} grading={grading} openFile={openFile} />
  ) : (
    <Loading />
  );
  const results = (
    <Results exercise={exercise} grading={grading} tryIt={tryIt} onGoTo={openFile.goTo} />
  );
  return (
    <>
      <WorkspaceLayout
        statement={statement}
        code={<Suspense fallback={<Loading />}>{code}</Suspense>}
        results={<Suspense>{results}</Suspense>}
      />

      {grading.confirmation}
      {firstPass && <Celebration exercise={exercise} xp={firstPass.xp} onClose={dismissPass} />}
    </>
  );
}
