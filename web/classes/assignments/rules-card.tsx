import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { MAX_ACCESS_CODE_LENGTH, MAX_MINUTES } from '../../../server/contract/index.ts';
import type { KeptForm } from '../../drafts/use-kept-form.ts';
import { Checkbox, Select, TextField } from '../../ui/fields.tsx';
import { Card } from '../../ui/page.tsx';
import shared from '../classes.module.css';
import { isBetween, isWholeUpTo } from '../numbers.ts';
import type { Fields } from './assignment-fields.ts';
import styles from './assignments.module.css';
import { PRESET_NAMES, presetOf, PRESETS, type RuleFields } from './presets.ts';

const SCORINGS = ['all-or-nothing', 'weighted'] as const;
const RESULTS = ['at-once', 'on-release'] as const;
const SWITCHES = ['hints', 'tryIt', 'earlierDrafts'] as const;

type Props = { form: KeptForm<Fields> };

/** A preset, with the rules that it sets folded away. */
export function RulesCard({ form }: Props): ReactNode {
  const { t } = useTranslation();
  const preset = presetOf(form.values);
  const [isOpen, setIsOpen] = useState(!preset);
  const options = [...PRESET_NAMES, ...(preset ? [] : (['custom'] as const))];
  return (
    <Card title={t('assignments.rules')}>
      <Select
        label={t('exams.preset')}
        options={options.map((value) => ({ value, label: t(`exams.presets.${value}`) }))}
        value={preset ?? 'custom'}
        onChange={(name) => {
          if (name === 'custom') return;
          const rules = PRESETS[name];
          for (const field of Object.keys(rules) as (keyof RuleFields)[])
            form.change(field, rules[field]);
        }}
      />
      {preset && <p className={shared.muted}>{t(`exams.presetTexts.${preset}`)}</p>}
      {(isOpen || !preset || preset === 'exam') && <Timing form={form} />}
      <details
        className={styles.fold}
        open={isOpen}
        onToggle={(event) => setIsOpen(event.currentTarget.open)}
        onInvalidCapture={() => setIsOpen(true)}
      >
        <summary>{t('exams.allRules')}</summary>
        <OtherRules form={form} />
      </details>
    </Card>
  );
}

function Timing({ form }: Props): ReactNode {
  const { t } = useTranslation();
  return (
    <div className={shared.columns}>
      <TextField
        {...form.field('durationMinutes')}
        inputMode="numeric"
        label={t('exams.durationMinutes')}
        description={t('exams.durationHelp')}
        validate={(text) =>
          isWholeUpTo(text, MAX_MINUTES) || t('exams.wholeUpTo', { max: MAX_MINUTES })
        }
      />
      <TextField
        {...form.field('accessCode')}
        autoComplete="off"
        maxLength={MAX_ACCESS_CODE_LENGTH}
        label={t('exams.accessCode')}
        description={t('exams.accessCodeHelp')}
      />
    </div>
  );
}

function OtherRules({ form }: Props): ReactNode {
  const { t } = useTranslation();
  const { durationMinutes, solutionsReleased } = form.values;
  return (
    <div className={shared.stack}>
      <div className={shared.columns}>
        <TextField
          {...form.field('attemptLimit')}
          inputMode="numeric"
          label={t('assignments.attemptLimit')}
          description={t('assignments.attemptLimitHelp')}
          validate={(text) => isWholeUpTo(text, 1000) || t('assignments.attemptLimitRange')}
        />
        <TextField
          {...form.field('latePenaltyPercent')}
          inputMode="decimal"
          label={t('assignments.latePenaltyPercent')}
          description={t(durationMinutes ? 'exams.noLateWork' : 'assignments.latePenaltyHelp')}
          validate={(text) => (isBetween(text, 100) ? null : t('gradebook.range', { max: 100 }))}
        />
        <Select
          {...form.field('scoring')}
          label={t('assignments.scoring')}
          options={SCORINGS.map((value) => ({ value, label: t(`assignments.scorings.${value}`) }))}
        />
        <Select
          {...form.field('results')}
          label={t('exams.results')}
          options={RESULTS.map((value) => ({ value, label: t(`exams.resultsShown.${value}`) }))}
        />
      </div>
      {SWITCHES.map((name) => (
        <Checkbox
          key={name}
          label={t(`exams.switches.${name}`)}
          checked={form.values[name]}
          onChange={form.field(name).onChange}
        />
      ))}
      <Checkbox
        label={t('assignments.showSolutions')}
        checked={solutionsReleased}
        onChange={form.field('solutionsReleased').onChange}
      />
    </div>
  );
}
