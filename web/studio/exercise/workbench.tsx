import { useEffect, useRef, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { EditorHandle } from '../../editor/code-editor.tsx';
import { useShortcuts } from '../../exercise/use-shortcuts.ts';
import { Panes, useHasRoomForPanes } from '../../ui/panes.tsx';
import { CheckPanel } from './check-panel.tsx';
import styles from './exercise.module.css';
import { FileEditors } from './file-editors.tsx';
import { FileList } from './file-list.tsx';
import { ManifestForm } from './manifest-form.tsx';
import type { Check } from './use-check.ts';
import type { OpenDraft } from './use-studio-draft.ts';

interface Props {
  draft: OpenDraft;
  check: Check;
  /** Without one, the manifest's form is open. */
  openPath?: string;
  onOpen: (path?: string) => void;
}

export function Workbench({ draft, check, openPath, onOpen }: Props): ReactNode {
  const { t } = useTranslation();
  const hasRoom = useHasRoomForPanes();
  const editor = useRef<EditorHandle>(null);
  const [target, setTarget] = useState<{ line: number }>();
  useEffect(() => target && editor.current?.goTo(target.line), [target]);
  useShortcuts(() => check.start('check'));

  const path = openPath !== undefined && openPath in draft.files ? openPath : undefined;
  const errors = check.isCurrent && check.report ? check.report.errors : draft.saved.problems;
  function goTo(file: string, line: number): void {
    onOpen(file);
    setTarget({ line });
  }

  const editors = (
    <div className={styles.editors}>
      {!path && <ManifestForm draft={draft} tests={check.report?.tests ?? []} />}
      <FileEditors draft={draft} path={path} errors={errors} editor={editor} />
    </div>
  );
  const results = <CheckPanel check={check} problems={draft.saved.problems} onGoTo={goTo} />;
  return (
    <div className={hasRoom ? styles.workbench : styles.stacked}>
      <FileList draft={draft} path={path} errors={errors} onOpen={onOpen} />
      {hasRoom ? (
        <Panes
          id="studio"
          label={t('exercise.resizeEditor')}
          orientation="vertical"
          firstPercent={56}
        >
          {editors}
          {results}
        </Panes>
      ) : (
        <>
          {editors}
          {results}
        </>
      )}
    </div>
  );
}
