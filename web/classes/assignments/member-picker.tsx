import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { searchMembers, sectionsIn, type ClassMember } from '../../../server/contract/index.ts';
import { Checkbox, Select, TextField } from '../../ui/fields.tsx';
import shared from '../classes.module.css';
import styles from './assignments.module.css';

const MOST_SHOWN = 100;

interface Props {
  all: ClassMember[];
  chosen: number[];
  onChange: (ids: number[]) => void;
  /** What goes under a learner's name. */
  describe: (memberId: number) => ReactNode;
}

export function MemberPicker({ all, chosen, onChange, describe }: Props): ReactNode {
  const { t } = useTranslation();
  const [search, setSearch] = useState('');
  const [section, setSection] = useState('');
  const sections = [
    ...new Set(all.flatMap(({ identifiers }) => sectionsIn(identifiers.section))),
  ].sort();
  const found = searchMembers(all, search).filter(
    ({ identifiers }) => !section || sectionsIn(identifiers.section).includes(section),
  );
  const chosenIds = new Set(chosen);
  const toggle =
    (members: ClassMember[]) =>
    (isOn: boolean): void => {
      const ids = new Set(members.map(({ id }) => id));
      const others = chosen.filter((id) => !ids.has(id));
      onChange(isOn ? [...others, ...ids] : others);
    };
  return (
    <>
      <TextField type="search" label={t('classes.search')} value={search} onChange={setSearch} />
      {sections.length > 1 && (
        <Select
          label={t('exams.section')}
          options={['', ...sections].map((value) => ({
            value,
            label: value || t('exams.anySection'),
          }))}
          value={section}
          onChange={(value) => {
            setSection(value);
            onChange(
              all
                .filter(({ identifiers }) => sectionsIn(identifiers.section).includes(value))
                .map(({ id }) => id),
            );
          }}
        />
      )}
      <div className={styles.picker} role="group" aria-label={t('classes.tabs.learners')}>
        {found.length > 1 && (
          <Checkbox
            label={<strong>{t('assignments.chooseAll', { amount: found.length })}</strong>}
            checked={found.every(({ id }) => chosenIds.has(id))}
            onChange={toggle(found)}
          />
        )}
        {found.slice(0, MOST_SHOWN).map((member) => (
          <Checkbox
            key={member.id}
            label={
              <span className={shared.name}>
                {member.name} <span className={shared.muted}>{describe(member.id)}</span>
              </span>
            }
            checked={chosenIds.has(member.id)}
            onChange={toggle([member])}
          />
        ))}
        {found.length === 0 && <p className={shared.muted}>{t('classes.noMatch')}</p>}
        {found.length > MOST_SHOWN && (
          <p className={shared.muted}>{t('assignments.searchForMore')}</p>
        )}
      </div>
    </>
  );
}
