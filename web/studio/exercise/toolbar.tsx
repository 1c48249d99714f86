import { Ellipsis, ListChecks, Rocket } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router';
import { latestError, useApi, useApiMutation } from '../../api/hooks.ts';
import { exercisePath } from '../../courses/paths.ts';
import { useLocalise } from '../../locales/language.ts';
import { Button } from '../../ui/button.tsx';
import { Confirm } from '../../ui/dialog.tsx';
import { Menu } from '../../ui/menu.tsx';
import { ErrorNotice } from '../../ui/notice.tsx';
import { Breadcrumbs, Row, useDocumentTitle } from '../../ui/page.tsx';
import { Publication } from '../badges.tsx';
import { studioCoursePath } from '../paths.ts';
import styles from './exercise.module.css';
import type { Check } from './use-check.ts';
import type { OpenDraft } from './use-studio-draft.ts';

interface Props {
  draft: OpenDraft;
  pending: Check['pending'];
  onStart: Check['start'];
}

export function Toolbar({ draft, pending, onStart }: Props): ReactNode {
  const { t } = useTranslation();
  const localise = useLocalise();
  const navigate = useNavigate();
  const { params, saved, isDirty, error, conflicts, autosave } = draft;
  const outline = useApi('getOutline', { params: { course: params.course } }).data;
  const unpublish = useApiMutation('setCurrentVersion');
  const remove = useApiMutation('deleteExercise');
  const [question, setQuestion] = useState<'unpublish' | 'deleteExercise'>();
  const title = localise(saved.title);
  useDocumentTitle(title);

  const published = saved.currentVersion !== null;
  const hasDraft = isDirty || !published || saved.version !== saved.currentVersion;
  const saving =
    error || conflicts.length > 0 ? 'studio.notSaved' : isDirty ? 'studio.saving' : 'ui.saved';
  const trail = [
    { label: t('shell.sections.studio'), to: '/studio' },
    { label: localise(outline?.title ?? params.course), to: studioCoursePath(params.course) },
  ];
  const withdrawal = published ? 'unpublish' : 'deleteExercise';
  const view = (): void => void navigate(exercisePath(params.course, params.slug));
  const items = [
    ...(published ? [{ id: 'view', label: t('studio.viewExercise'), onAction: view }] : []),
    // A folder's exercise is withdrawn by taking it out of the folder.
    ...(saved.folderVersion
      ? []
      : [
          {
            id: withdrawal,
            label: t(`studio.${withdrawal}`),
            onAction: () => setQuestion(withdrawal),
          },
        ]),
  ];

  function withdraw(): void {
    if (published) {
      unpublish.mutate(
        { params, body: { version: null } },
        { onSuccess: () => void autosave.sync() },
      );
    } else {
      remove.mutate(
        { params },
        { onSuccess: () => void navigate(studioCoursePath(params.course)) },
      );
    }
  }

  return (
    <div className={styles.bar}>
      <h1 className={styles.heading}>{title}</h1>
      <Breadcrumbs trail={trail} current={title} />
      <Publication published={published} hasDraft={hasDraft} />
      <span className={styles.saving}>{t(saving)}</span>
      <Row>
        <Button
          icon={<ListChecks />}
          isPending={pending === 'check'}
          onPress={() => onStart('check')}
        >
          {t('studio.check')}
        </Button>
        <Button
          variant="primary"
          icon={<Rocket />}
          isPending={pending === 'publish'}
          onPress={() => onStart('publish')}
        >
          {t('studio.publish')}
        </Button>
        <Menu items={items}>
          <Button variant="quiet" icon={<Ellipsis />} aria-label={t('studio.more')} />
        </Menu>
      </Row>
      <ErrorNotice error={latestError(unpublish, remove)} />
      {question && (
        <Confirm
          danger
          title={t(`studio.${question}`)}
          action={t(`studio.${question}`)}
          onConfirm={withdraw}
          onClose={() => setQuestion(undefined)}
        >
          <p>{t(`studio.${question}Text`)}</p>
        </Confirm>
      )}
    </div>
  );
}
