import type { ReactNode } from 'react';
import { VisuallyHidden } from 'react-aria-components';
import { useTranslation } from 'react-i18next';
import { addDays, type Momentum, mondayOf } from '../../server/contract/index.ts';
import { dateLocale } from '../locales/language.ts';
import styles from './calendar.module.css';

const WEEKS = 53;
/** The fewest submissions for each shade. */
const SHADES = [0, 1, 3, 6, 10];

export function Calendar({
  today,
  activity,
  streak,
  timeZone,
}: Momentum & { timeZone: string }): ReactNode {
  const { t, i18n } = useTranslation();
  // The server has already put each submission on its day: no zone must move it again.
  const formatter = (options: Intl.DateTimeFormatOptions): ((day: string) => string) => {
    const { format } = new Intl.DateTimeFormat(dateLocale(i18n.language), {
      ...options,
      timeZone: 'UTC',
    });
    return (day) => format(new Date(day));
  };
  const [month, date] = [formatter({ month: 'short' }), formatter({ dateStyle: 'long' })];
  const mondays = Array.from({ length: WEEKS }, (_, index) =>
    addDays(mondayOf(today), 7 * (index + 1 - WEEKS)),
  );
  const shown = activity.filter(({ day }) => day >= (mondays[0] ?? ''));
  const counts = new Map(shown.map(({ day, submissions }) => [day, submissions]));
  const describe = (day: string): string =>
    t('progress.calendar.day', { count: counts.get(day) ?? 0, date: date(day) });

  return (
    <>
      <div
        className={styles.scroller}
        role="group"
        aria-label={t('progress.calendar.title')}
        tabIndex={0}
      >
        <div className={styles.year} aria-hidden>
          {mondays.map((monday, index) => (
            <div key={monday} className={styles.week}>
              <span>{Number(monday.slice(8)) <= 7 && index < WEEKS - 2 && month(monday)}</span>
              {Array.from({ length: 7 }, (_, offset) => addDays(monday, offset))
                .filter((day) => day <= today)
                .map((day) => (
                  <i
                    key={day}
                    title={describe(day)}
                    data-shade={SHADES.findLastIndex((least) => (counts.get(day) ?? 0) >= least)}
                  />
                ))}
            </div>
          ))}
        </div>
      </div>
      <VisuallyHidden elementType="ul">
        {shown.toReversed().map(({ day }) => (
          <li key={day}>{describe(day)}</li>
        ))}
      </VisuallyHidden>
      <div className={styles.footer}>
        <p>
          {t('progress.streak.longest', { count: streak.longest })}.{' '}
          {t('progress.calendar.summary', {
            count: shown.length,
            timeZone: timeZone.replaceAll('_', ' '),
          })}
        </p>
        <span className={styles.legend} aria-hidden>
          {t('progress.calendar.less')}
          {SHADES.map((least, shade) => (
            <i key={least} data-shade={shade} />
          ))}
          {t('progress.calendar.more')}
        </span>
      </div>
    </>
  );
}
