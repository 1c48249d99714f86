import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { ExportPreview } from '../../server/contract/index.ts';
import { Notice } from '../ui/notice.tsx';
import { few } from './few.ts';
import styles from './rosters.module.css';

const WARNINGS = [
  'leftOut',
  'unmarked',
  'aboveMaximum',
  'ownAddress',
  'foundByName',
  'publishedEarly',
  'shownEarly',
] as const;

/** What the file holds, and what its LMS would do that a teacher wouldn't expect. */
export function ExportNotices({ preview }: { preview: ExportPreview }): ReactNode {
  const { t } = useTranslation();
  const { learnerCount, assignmentCount, erasingCells, unopened, withheld, renamed } = preview;
  const headings = renamed.map(({ title, heading }) => `${title} → ${heading}`);
  return (
    <div className={styles.preview} role="status">
      <Notice>
        <p>
          {t('rosters.export.holds', {
            learners: t('classes.learnerCount', { count: learnerCount }),
            count: assignmentCount,
          })}
        </p>
        {unopened.length > 0 && <p>{t('rosters.export.unopened', { names: few(unopened) })}</p>}
        {withheld.length > 0 && <p>{t('rosters.export.withheld', { names: few(withheld) })}</p>}
        {renamed.length > 0 && <p>{t('rosters.export.renamed', { names: few(headings) })}</p>}
      </Notice>
      {WARNINGS.filter((key) => preview[key].length > 0).map((key) => (
        <Notice key={key} tone="warning">
          {t(`rosters.export.${key}`, { count: preview[key].length, names: few(preview[key]) })}
        </Notice>
      ))}
      {erasingCells > 0 && (
        <Notice tone="warning">{t('rosters.export.erasingCells', { count: erasingCells })}</Notice>
      )}
    </div>
  );
}
