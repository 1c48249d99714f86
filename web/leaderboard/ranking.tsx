import { Trophy } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Leaderboard, LeaderboardEntry } from '../../server/contract/index.ts';
import { Empty } from '../ui/async.tsx';
import { Badge } from '../ui/badge.tsx';
import { ButtonLink } from '../ui/button.tsx';
import { Card, Row } from '../ui/page.tsx';
import { Table, type Column } from '../ui/table.tsx';
import styles from './leaderboard.module.css';

export function Ranking({ entries, me, total, endsAt }: Leaderboard): ReactNode {
  const { t } = useTranslation();
  if (entries.length === 0) {
    return (
      <Card>
        <Empty
          icon={<Trophy />}
          title={t(endsAt ? 'leaderboard.emptyWeek' : 'leaderboard.empty')}
          text={t('leaderboard.emptyText')}
        >
          <ButtonLink to="/">{t('leaderboard.start')}</ButtonLink>
        </Empty>
      </Card>
    );
  }
  const columns: Column<LeaderboardEntry>[] = [
    {
      header: t('leaderboard.rank'),
      narrow: true,
      cell: ({ rank }) => (
        <span className={rank <= 3 ? styles.podium : styles.rank}>
          {t('leaderboard.number', { rank })}
        </span>
      ),
    },
    {
      header: t('leaderboard.learner'),
      cell: ({ name, isMe }) => (
        <Row>
          <bdi className={styles.name}>{name}</bdi>
          {isMe && <Badge tone="accent">{t('leaderboard.you')}</Badge>}
        </Row>
      ),
    },
    {
      header: t('leaderboard.xp'),
      align: 'end',
      narrow: true,
      cell: ({ xp }) => t('ui.xp', { amount: xp }),
    },
  ];
  return (
    <>
      <div className={styles.summary} role="status">
        <Trophy />
        <p>
          <strong>
            {me?.xp
              ? t('leaderboard.place', { rank: me.rank, total })
              : t('leaderboard.ranked', { count: total })}
          </strong>
          {endsAt ? t('leaderboard.endsAt', { at: new Date(endsAt) }) : t('leaderboard.sinceStart')}
        </p>
      </div>
      <Table
        label={t('leaderboard.title')}
        columns={columns}
        rows={me && !entries.some(({ isMe }) => isMe) ? [...entries, me] : entries}
        rowKey={(_, index) => index}
        isCurrent={({ isMe }) => isMe}
      />
    </>
  );
}
