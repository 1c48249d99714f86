import { useRef, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Exercise } from '../../server/contract/index.ts';
import { useSignInGate } from '../accounts/use-sign-in-gate.tsx';
import { useAttemptGate } from '../classes/learner/use-attempt-gate.tsx';
import type { EditorHandle } from '../editor/code-editor.tsx';
import { useTryIt } from '../lab/use-try-it.ts';
import { Loading } from '../ui/async.tsx';
import { Panes } from '../ui/panes.tsx';
import { useMediaQuery } from '../ui/use-media-query.ts';
import { Celebration } from './celebration.tsx';
import { EditorPane } from './editor-pane.tsx';
import styles from './exercise.module.css';
import { Results } from './results/results.tsx';
import { Statement } from './statement.tsx';
import { useDraft } from './use-draft.ts';
import { useGrading } from './use-grading.ts';

export function Workspace(props: { exercise: Exercise; userId?: string }): ReactNode {
  const { exercise, userId } = props;
  const { t } = useTranslation();
  const gate = useSignInGate();
  const draft = useDraft(exercise, userId);
  const grading = useAttemptGate(exercise, useGrading(exercise, gate));
  const tryIt = useTryIt(exercise, draft.code, gate);
  const editor = useRef<EditorHandle>(null);
  const hasRoom = useMediaQuery('(width >= 56rem) and (height >= 30rem)');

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
      {hasRoom ? (
        <div className={styles.split}>
          <Panes
            id="statement"
            label={t('exercise.resizeStatement')}
            orientation="horizontal"
            firstPercent={42}
          >
            {statement}
            <Panes
              id="editor"
              label={t('exercise.resizeEditor')}
              orientation="vertical"
              firstPercent={55}
            >
              {code}
              {results}
            </Panes>
          </Panes>
        </div>
      ) : (
        <div className={styles.stacked}>
          {statement}
          <div className={styles.stackedEditor}>{code}</div>
          {results}
        </div>
      )}
      {gate.dialog}
      {grading.confirmation}
      {grading.firstPass && (
        <Celebration exercise={exercise} xp={grading.firstPass.xp} onClose={grading.dismissPass} />
      )}
    </>
  );
}
