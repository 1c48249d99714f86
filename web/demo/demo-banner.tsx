import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useApi } from '../api/hooks.ts';
import styles from './demo.module.css';

export function DemoBanner(): ReactNode {
  const { t } = useTranslation();
  if (!useApi('getDemo', {}).data?.demo) return null;
  return (
    <aside className={styles.banner} aria-label={t('demo.label')}>
      <strong>{t('demo.label')}</strong> · {t('demo.text')}
    </aside>
  );
}
