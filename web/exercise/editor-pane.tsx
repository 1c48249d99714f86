import { FileCode2, Play, RotateCcw, Send } from 'lucide-react';
import { useMemo, useState, type ReactNode, type Ref } from 'react';
import { useTranslation } from 'react-i18next';
import { renderMessage, type Exercise, type Verdict } from '../../server/contract/index.ts';
import { useApi } from '../api/hooks.ts';
import { DraftNotices } from '../drafts/draft-notices.tsx';
import { DraftStatus } from '../drafts/draft-status.tsx';
import { CodeEditor, type EditorHandle, type Marker } from '../editor/code-editor.tsx';
import { HistoryButton } from '../history/history-button.tsx';
import { Button } from '../ui/button.tsx';
import { Confirm } from '../ui/dialog.tsx';
import { Notice } from '../ui/notice.tsx';
import styles from './exercise.module.css';
import type { Draft } from './use-draft.ts';
import type { Grading } from './use-grading.ts';
import { useShortcuts } from './use-shortcuts.ts';

const IS_APPLE = /Mac|iPhone|iPad/.test(navigator.userAgent);
const ACTIONS = [
  { mode: 'run', variant: 'secondary', icon: <Play />, keys: IS_APPLE ? '⌘↵' : 'Ctrl ↵' },
  { mode: 'submit', variant: 'primary', icon: <Send />, keys: IS_APPLE ? '⇧⌘↵' : 'Ctrl ⇧ ↵' },
] as const;

interface Props {
  exercise: Exercise;
  draft: Draft;
  grading: Grading;
  editor: Ref<EditorHandle>;
}

export function EditorPane({ exercise, draft, grading, editor }: Props): ReactNode {
  const { t, i18n } = useTranslation();
  const { course, slug, starter } = exercise;
  const types = useApi('getEditorTypes', { params: { course: course.slug, slug } });
  const [isResetting, setIsResetting] = useState(false);

  // A verdict's lines mean nothing once the code has changed.
  const verdict = grading.outcome?.code === draft.code ? grading.outcome.verdict : undefined;
  const markers = useMemo(
    () => verdict && markersOf(verdict, i18n.language),
    [verdict, i18n.language],
  );

  return (
    <section aria-label={t('exercise.yourCode')} className={styles.editorPane}>
      <div className={styles.toolbar}>
        <span className={styles.file}>
          <FileCode2 />
          solution.ts
          <DraftStatus draft={draft} />
        </span>
        <HistoryButton exercise={exercise} draft={draft} />
        <Button
          variant="quiet"
          icon={<RotateCcw />}
          aria-label={t('exercise.reset')}
          onPress={() => setIsResetting(true)}
        />
        <GradeButtons grading={grading} code={draft.code} />
      </div>
      <div className={styles.notices}>
        <DraftNotices draft={draft} />
        {types.error && !types.data && <Notice tone="warning">{t('exercise.noTypes')}</Notice>}
      </div>
      <CodeEditor
        ref={editor}
        path={`file:///exercises/${slug}/solution.ts`}
        label={t('exercise.yourCode')}
        value={draft.code}
        onChange={draft.setCode}
        types={types.data}
        markers={markers}
      />
      {isResetting && (
        <Confirm
          title={t('exercise.reset')}
          action={t('exercise.resetAction')}
          onConfirm={() => draft.replace(starter, 'reset')}
          onClose={() => setIsResetting(false)}
        >
          <p>{t('exercise.resetText')}</p>
        </Confirm>
      )}
    </section>
  );
}

export function GradeButtons({ grading, code }: { grading: Grading; code: string }): ReactNode {
  const { t } = useTranslation();
  useShortcuts((mode) => grading.start(mode, code));
  return ACTIONS.map(({ mode, keys, ...look }) => (
    <Button
      key={mode}
      {...look}
      isPending={grading.pending === mode && !grading.canStart(mode, code)}
      onPress={() => grading.start(mode, code)}
    >
      {t(`exercise.${mode}`)}
      <kbd className={styles.keys}>{keys}</kbd>
    </Button>
  ));
}

/** One marker for each line and message, however many tests gave it. */
export function markersOf({ diagnostics, tests }: Verdict, language: string): Marker[] {
  const markers = new Map<string, Marker>();
  // A failed assertion has only the function's first line to offer, where nothing is wrong.
  const thrown = tests.filter(({ expected }) => expected === undefined);
  for (const item of [...diagnostics.filter(({ file }) => !file), ...thrown]) {
    const message = renderMessage(item, language);
    const column = 'column' in item ? item.column : undefined;
    if (item.line) markers.set(`${item.line} ${message}`, { line: item.line, column, message });
  }
  return [...markers.values()];
}
