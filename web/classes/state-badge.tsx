import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { LearnerTerms } from '../../server/contract/index.ts';
import { Badge } from '../ui/badge.tsx';

const STATE_TONES = {
  upcoming: 'accent',
  open: 'success',
  late: 'warning',
  closed: 'neutral',
} as const;

export function StateBadge({ state }: Pick<LearnerTerms, 'state'>): ReactNode {
  const { t } = useTranslation();
  return <Badge tone={STATE_TONES[state]}>{t(`assignments.states.${state}`)}</Badge>;
}
