import { Zap } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Badge } from './badge.tsx';

export function Xp({ amount }: { amount: number }): ReactNode {
  const { t } = useTranslation();
  return (
    <Badge tone="accent">
      <Zap fill="currentColor" />
      {t('ui.xp', { amount })}
    </Badge>
  );
}
