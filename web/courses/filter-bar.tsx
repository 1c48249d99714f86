import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { exerciseSummarySchema } from '../../server/contract/index.ts';
import { Button } from '../ui/button.tsx';
import { Select, TextField } from '../ui/fields.tsx';
import styles from './filter-bar.module.css';
import type { Filter } from './use-filter.ts';
import { STATUSES } from './use-status.ts';

export function FilterBar({ filter }: { filter: Filter }): ReactNode {
  const { t } = useTranslation();
  const { choices, choose, isActive, count } = filter;
  const options = {
    status: STATUSES.map((value) => ({ value, label: t(`progress.statuses.${value}`) })),
    difficulty: exerciseSummarySchema.shape.difficulty.options.map((value) => ({
      value,
      label: t(`courses.difficulties.${value}`),
    })),
    tag: filter.tags.map((value) => ({ value, label: value })),
  };
  return (
    <div role="search" className={styles.filters}>
      <TextField
        type="search"
        label={t('progress.filter.search')}
        placeholder={t('progress.filter.searchHint')}
        value={choices.search}
        onChange={(search) => choose({ search })}
      />
      {(['status', 'difficulty', 'tag'] as const).map((name) => (
        <Select
          key={name}
          label={t(`progress.filter.${name}`)}
          options={[{ value: '', label: t('progress.filter.any') }, ...options[name]]}
          value={choices[name]}
          onChange={(value) => choose({ [name]: value })}
        />
      ))}
      <div className={styles.found}>
        <span role="status">{isActive && t('progress.filter.found', { count })}</span>
        {isActive && (
          <Button variant="quiet" onPress={() => choose()}>
            {t('progress.filter.clear')}
          </Button>
        )}
      </div>
    </div>
  );
}
