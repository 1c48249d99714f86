import { useMutation } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Titled } from '../../../server/contract/index.ts';
import { api } from '../../api/client.ts';
import { hasStatus } from '../../api/errors.ts';
import { useRefresh } from '../../api/hooks.ts';
import { Button } from '../../ui/button.tsx';
import { ErrorNotice, Notice } from '../../ui/notice.tsx';
import { Progress } from '../../ui/progress.tsx';

/** An import leaves a whole course in drafts. This checks them in turn, and publishes the sound ones. */
export function PublishDrafts({ course, drafts }: { course: string; drafts: Titled[] }): ReactNode {
  const { t } = useTranslation();
  const refresh = useRefresh();
  const [done, setDone] = useState(0);
  const publishing = useMutation({
    async mutationFn(slugs: string[]) {
      for (const [index, slug] of slugs.entries()) {
        setDone(index);
        const request = { params: { course, slug }, body: { version: null } };
        await api('publishExercise', request).catch((error: unknown) => {
          if (!hasStatus(error, 422)) throw error;
        });
      }
    },
    onSettled: () => refresh(['getOutline', 'getCourse']),
  });
  if (drafts.length === 0) return null;
  const { isPending, isSuccess, variables = [] } = publishing;
  return (
    <>
      <ErrorNotice error={publishing.error} />
      <Notice
        role="status"
        tone={isSuccess ? 'warning' : 'neutral'}
        action={
          <Button
            isPending={isPending}
            onPress={() => publishing.mutate(drafts.map(({ slug }) => slug))}
          >
            {t('studio.publishDrafts')}
          </Button>
        }
      >
        <p>{t(isSuccess ? 'studio.failedDrafts' : 'studio.drafts', { count: drafts.length })}</p>
        {isPending && (
          <Progress label={t('studio.publishDrafts')} value={done} max={variables.length} />
        )}
      </Notice>
    </>
  );
}
