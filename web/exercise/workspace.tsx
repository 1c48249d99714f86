import { useRef, type ReactNode } from 'react';
import type { Exercise } from '../../server/contract/index.ts';
import { useSignInGate } from '../accounts/use-sign-in-gate.tsx';
import { useAttemptGate } from '../classes/learner/use-attempt-gate.tsx';
import type { EditorHandle } from '../editor/code-editor.tsx';
import { useTryIt } from '../lab/use-try-it.ts';
import { Loading } from '../ui/async.tsx';
import { Celebration } from './celebration.tsx';
import { EditorPane } from './editor-pane.tsx';
import { Results } from './results/results.tsx';
import { Statement } from './statement.tsx';
import { useDraft } from './use-draft.ts';
import { useGrading } from './use-grading.ts';
import { WorkspaceLayout } from './workspace-layout.tsx';

export function Workspace(props: { exercise: Exercise; userId?: string }): ReactNode {
  const { exercise, userId } = props;
  const gate = useSignInGate();
  const draft = useDraft(exercise, userId);
  const grading = useAttemptGate(exercise, useGrading(exercise, gate));
  const tryIt = useTryIt(exercise, draft.code, gate);
  const editor = useRef<EditorHandle>(null);

  const statement = <Statement exercise={exercise} gate={gate} />;
  const code = draft.isReady ? (
    <EditorPane exercise={exercise} draft={draft} grading={grading} editor={editor} />
  ) : (
    <Loading />
  );
  const results = (
    <Results
      exercise={exercise}
      grading={grading}
      tryIt={tryIt}
      onGoTo={(line, column) => editor.current?.goTo(line, column)}
    />
  );
  return (
    <>
      <WorkspaceLayout statement={statement} code={code} results={results} />
      {gate.dialog}
      {grading.confirmation}
      {grading.firstPass && (
        <Celebration exercise={exercise} xp={grading.firstPass.xp} onClose={grading.dismissPass} />
      )}
    </>
  );
}
