import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { slugSchema } from '../../server/contract/index.ts';
import { TextField } from '../ui/fields.tsx';

export function SlugField(props: { value: string; onChange: (slug: string) => void }): ReactNode {
  const { t } = useTranslation();
  return (
    <TextField
      {...props}
      label={t('studio.slug')}
      description={t('studio.slugHelp')}
      validate={(slug) => slugSchema.safeParse(slug).success || t('studio.slugInvalid')}
    />
  );
}

export function slugOf(title: string): string {
  const plain = title.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase().slice(0, 80);
  return (plain.match(/[a-z0-9]+/g) ?? []).join('-');
}
