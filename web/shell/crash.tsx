import { TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Empty } from '../ui/async.tsx';
import { Button } from '../ui/button.tsx';

/** For a page that threw, or whose code could not be downloaded. */
export function Crash(): ReactNode {
  const { t } = useTranslation();
  return (
    <Empty icon={<TriangleAlert />} title={t('ui.loadFailed')} text={t('shell.crashed')}>
      <Button onPress={() => location.reload()}>{t('ui.reload')}</Button>
    </Empty>
  );
}
