import {
  CircleAlert,
  FileCode2,
  FileImage,
  FileText,
  FlaskConical,
  Folder,
  Lock,
  SlidersHorizontal,
} from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Layout, Problem } from '../../../server/contract/index.ts';
import type { OpenFile } from '../../editor/use-open-file.ts';
import { isPicture } from '../../ui/attachment.tsx';
import { draftLayout } from './draft-layout.ts';
import { FileActions } from './file-actions.tsx';
import styles from './file-list.module.css';
import type { OpenDraft } from './use-studio-draft.ts';

interface Props {
  draft: OpenDraft;
  /** With no path, the settings are open. */
  openFile: OpenFile;
  errors: Problem[];
}

export function FileList({ draft, openFile, errors }: Props): ReactNode {
  const { t } = useTranslation();
  const layout = draftLayout(draft.files);
  const folders = Map.groupBy(inOrder(Object.keys(draft.files), layout), folderOf);

  const marksOf = (path: string): { Icon: typeof Lock; label: string; className?: string }[] => [
    ...(path in layout.readonly ? [{ Icon: Lock, label: t('files.readonly') }] : []),
    ...(errors.some(({ file }) => file === path)
      ? [{ Icon: CircleAlert, label: t('studio.hasErrors'), className: styles.error }]
      : []),
  ];
  const row = (path?: string): ReactNode => (
    <li key={path ?? ''}>
      <button
        aria-current={path === openFile.path || undefined}
        title={path}
        aria-label={path && [path, ...marksOf(path).map(({ label }) => label)].join(', ')}
        onClick={() => openFile.open(path)}
      >
        {iconOf(path)}
        <span>{path?.slice(folderOf(path).length) ?? t('studio.settings')}</span>
        {path &&
          marksOf(path).map(({ Icon, label, className }) => (
            <Icon key={label} className={className} />
          ))}
      </button>
    </li>
  );

  return (
    <nav aria-label={t('files.title')} className={styles.files}>
      <header>
        <h2>{t('files.title')}</h2>
        <FileActions draft={draft} openFile={openFile} />
      </header>
      <ul>
        {row()}
        {folders.get('')?.map((path) => row(path))}
        {[...folders].map(
          ([folder, paths]) =>
            folder && (
              <li key={folder} className={styles.folder}>
                <p aria-hidden>
                  <Folder />
                  {folder}
                </p>
                <ul>{paths.map((path) => row(path))}</ul>
              </li>
            ),
        )}
      </ul>
    </nav>
  );
}

const folderOf = (path: string): string => path.slice(0, path.lastIndexOf('/') + 1);

/** As an author goes through them: what the learner reads and edits, the tests, then the rest. */
function inOrder(
  paths: string[],
  { starter, editable, readonly, suites, typeSuites }: Layout,
): string[] {
  const starts = [
    'exercise.yaml',
    'statement.md',
    'statement.',
    ...(starter.file.endsWith('/') ? [] : [starter.file]),
    ...editable,
    ...Object.keys(readonly),
    ...[...suites, ...typeSuites].map(({ path }) => path),
    starter.file,
    '',
  ];
  const rank = (path: string): number => starts.findIndex((start) => path.startsWith(start));
  return paths.sort((a, b) => rank(a) - rank(b) || a.localeCompare(b, 'en', { numeric: true }));
}

function iconOf(path?: string): ReactNode {
  if (!path) return <SlidersHorizontal />;
  if (/\.test(-d)?\.ts$/.test(path)) return <FlaskConical />;
  if (isPicture(path)) return <FileImage />;
  return path.endsWith('.ts') ? <FileCode2 /> : <FileText />;
}
