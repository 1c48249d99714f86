import { CircleCheck, Flame, Zap } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { addDays, type Momentum, type Profile } from '../../server/contract/index.ts';
import { Progress } from '../ui/progress.tsx';
import { toneClass, type Tone } from '../ui/tone.ts';
import styles from './progress.module.css';

export function StreakTile({ streak, today, activity }: Momentum): ReactNode {
  const { t, i18n } = useTranslation();
  const { current, includesToday } = streak;
  const weekday = new Intl.DateTimeFormat(i18n.language, { weekday: 'narrow', timeZone: 'UTC' });
  const week = Array.from({ length: 7 }, (_, index) => addDays(today, index - 6));
  const pending = current > 0 ? 'keep' : 'start';
  return (
    <Tile
      tone="warning"
      icon={<Flame fill={includesToday ? 'currentColor' : 'none'} />}
      title={t('progress.streak.title')}
      figure={t('progress.streak.days', { count: current })}
      note={t(`progress.streak.${includesToday ? 'done' : pending}`)}
    >
      <div className={styles.week} aria-hidden>
        {week.map((day) => (
          <span key={day} data-active={activity.some((one) => one.day === day) || undefined}>
            {weekday.format(new Date(day))}
          </span>
        ))}
      </div>
    </Tile>
  );
}

export function LevelTile({ xp, level: { number, fromXp, nextXp } }: Momentum): ReactNode {
  const { t } = useTranslation();
  const note = t('progress.toNextLevel', { amount: nextXp - xp, number: number + 1 });
  return (
    <Tile
      tone="accent"
      icon={<Zap fill="currentColor" />}
      title={t('ui.xp', { amount: xp })}
      figure={t('progress.level', { number })}
      note={note}
    >
      <Progress label={note} value={xp - fromXp} max={nextXp - fromXp} />
    </Tile>
  );
}

export function SolvedTile({ solvedCount, badges }: Profile): ReactNode {
  const { t } = useTranslation();
  return (
    <Tile
      tone="success"
      icon={<CircleCheck />}
      title={t('progress.solved')}
      figure={t('progress.exercises', { count: solvedCount })}
      note={t('progress.badgeCount', {
        earned: badges.filter(({ count, goal }) => count >= goal).length,
        total: badges.length,
      })}
    />
  );
}

interface TileProps {
  tone: Tone;
  icon: ReactNode;
  title: string;
  figure: string;
  note: string;
  children?: ReactNode;
}

function Tile({ tone, icon, title, figure, note, children }: TileProps): ReactNode {
  return (
    <section className={`${styles.tile} ${toneClass(tone)}`}>
      <h2>
        {icon}
        {title}
      </h2>
      <div>
        <p className={styles.figure}>{figure}</p>
        <p className={styles.note}>{note}</p>
      </div>
      {children}
    </section>
  );
}
