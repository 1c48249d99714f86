import {
  BookCheck,
  CalendarCheck,
  Check,
  Crosshair,
  Flag,
  GraduationCap,
  Mountain,
  Settings,
  TrendingUp,
} from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Badge as Achievement } from '../../server/contract/index.ts';
import { RequireRole } from '../accounts/require-role.tsx';
import { useMe } from '../accounts/use-me.ts';
import { useApi } from '../api/hooks.ts';
import { Async } from '../ui/async.tsx';
import { Badge } from '../ui/badge.tsx';
import { ButtonLink } from '../ui/button.tsx';
import { Card, Page } from '../ui/page.tsx';
import { Progress } from '../ui/progress.tsx';
import { Calendar } from './calendar.tsx';
import styles from './progress.module.css';
import { LevelTile, SolvedTile, StreakTile } from './tiles.tsx';

const MEDALS = {
  'first-pass': <Flag />,
  'first-try': <Crosshair />,
  comeback: <TrendingUp />,
  unaided: <Mountain />,
  week: <CalendarCheck />,
  chapter: <BookCheck />,
  course: <GraduationCap />,
};

export default function ProfilePage(): ReactNode {
  return (
    <RequireRole least="learner">
      <Profile />
    </RequireRole>
  );
}

function Profile(): ReactNode {
  const { t } = useTranslation();
  const me = useMe().data;
  const settings = (
    <ButtonLink to="/account" icon={<Settings />}>
      {t('accountSettings.title')}
    </ButtonLink>
  );
  return (
    <Page title={me?.name ?? ''} description={t('progress.profileText')} actions={settings}>
      <Async query={useApi('getProfile', {})}>
        {(profile) => (
          <>
            <div className={styles.tiles}>
              <LevelTile {...profile} />
              <StreakTile {...profile} />
              <SolvedTile {...profile} />
            </div>
            <Card title={t('progress.calendar.title')}>
              <Calendar {...profile} timeZone={me?.timeZone ?? 'UTC'} />
            </Card>
            <Card title={t('progress.badgesTitle')}>
              <ul className={styles.badges}>
                {profile.badges.map((badge) => (
                  <Medal key={badge.id} {...badge} />
                ))}
              </ul>
            </Card>
          </>
        )}
      </Async>
    </Page>
  );
}

function Medal({ id, count, goal }: Achievement): ReactNode {
  const { t } = useTranslation();
  const isEarned = count >= goal;
  const name = t(`progress.badges.${id}.name`);
  return (
    <li data-earned={isEarned || undefined}>
      <span className={styles.medal}>{MEDALS[id]}</span>
      <div>
        <h3>{name}</h3>
        <p className={styles.note}>{t(`progress.badges.${id}.text`, { goal })}</p>
        <div className={styles.state}>
          {isEarned ? (
            <Badge tone="success">
              <Check />
              {t('progress.earned')}
            </Badge>
          ) : (
            <>
              <Progress label={name} value={count} max={goal} />
              {count} / {goal}
            </>
          )}
        </div>
      </div>
    </li>
  );
}
