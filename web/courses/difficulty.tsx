import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { ExerciseSummary } from '../../server/contract/index.ts';
import { Badge } from '../ui/badge.tsx';

const TONES = { beginner: 'success', intermediate: 'warning', advanced: 'danger' } as const;

export function Difficulty({ level }: { level: ExerciseSummary['difficulty'] }): ReactNode {
  const { t } = useTranslation();
  return <Badge tone={TONES[level]}>{t(`courses.difficulties.${level}`)}</Badge>;
}
