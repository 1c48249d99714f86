import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useLocation } from 'react-router';
import { DEMO_EMAILS } from '../../server/contract/index.ts';
import { DeadLink } from '../accounts/dead-link.tsx';
import { api, postAuth } from '../api/client.ts';
import { Loading } from '../ui/async.tsx';

/** Where the links of `toolsmith serve --demo` lead: it signs in, and opens the sample class. */
export default function DemoPage(): ReactNode {
  const { t } = useTranslation();
  const { search, hash } = useLocation();
  const isLearner = new URLSearchParams(search).get('as') === 'learner';
  const entry = useQuery({
    queryKey: ['enterDemo', search, hash],
    async queryFn() {
      if (!(await api('getDemo', {})).demo) return false;
      const email = isLearner ? DEMO_EMAILS.learner : DEMO_EMAILS.instructor;
      await postAuth('sign-in/email', { email, password: hash.slice(1) });
      const { classes } = await api('listClasses', {});
      location.replace(`/classes/${classes.at(-1)?.id ?? ''}${isLearner ? '' : '/gradebook'}`);
      return true;
    },
  });
  if (entry.isPending || entry.data) return <Loading />;
  return <DeadLink text={t('demo.deadLink')} />;
}
