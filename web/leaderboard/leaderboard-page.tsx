import { Trophy } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Leaderboard, LeaderboardEntry } from '../../server/contract/index.ts';
import { useApi } from '../api/hooks.ts';
import { Async, Empty } from '../ui/async.tsx';
import { Badge } from '../ui/badge.tsx';
import { ButtonLink } from '../ui/button.tsx';
import { Card, Page, Row } from '../ui/page.tsx';
import { Table, type Column } from '../ui/table.tsx';
import styles from './leaderboard.module.css';

export default function LeaderboardPage(): ReactNode {
  const { t } = useTranslation();
  return (
    <Page width="text" title={t('leaderboard.title')} description={t('leaderboard.text')}>
      <Async query={useApi('getLeaderboard', {})}>{(board) => <Ranking {...board} />}</Async>
    </Page>
  );
}

function Ranking({ entries, me }: Leaderboard): ReactNode {
  const { t } = useTranslation();
  if (entries.length === 0) {
    return (
      <Card>
        <Empty icon={<Trophy />} title={t('leaderboard.empty')} text={t('leaderboard.emptyText')}>
          <ButtonLink to="/">{t('leaderboard.start')}</ButtonLink>
        </Empty>
      </Card>
    );
  }
  const columns: Column<LeaderboardEntry>[] = [
    {
      header: t('leaderboard.rank'),
      narrow: true,
      cell: ({ rank }) => <span className={rank <= 3 ? styles.podium : styles.rank}>{rank}</span>,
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
    <Table
      label={t('leaderboard.title')}
      columns={columns}
      rows={me && !entries.some(({ isMe }) => isMe) ? [...entries, me] : entries}
      rowKey={(_, index) => index}
      isCurrent={({ isMe }) => isMe}
    />
  );
}
