import { Trophy } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useLocation, useNavigate, useParams } from 'react-router';
import type { Class } from '../../server/contract/index.ts';
import { useHasLeaderboards } from '../leaderboard/use-has-leaderboards.ts';
import { NotFound } from '../ui/async.tsx';
import { ButtonLink } from '../ui/button.tsx';
import { Notice } from '../ui/notice.tsx';
import { Page } from '../ui/page.tsx';
import { Tabs } from '../ui/tabs.tsx';
import { AssignmentsTab } from './assignments/assignments-tab.tsx';
import styles from './class-page.module.css';
import { GradebookTab } from './gradebook/gradebook-tab.tsx';
import { InsightsTab } from './insights/insights-tab.tsx';
import { CourseworkList } from './learner/coursework-list.tsx';
import { MarkingTab } from './marking/marking-tab.tsx';
import { OldTestsNotice } from './old-tests-notice.tsx';
import { classPath } from './paths.ts';
import { LearnersTab } from './people/learners-tab.tsx';
import { SettingsTab } from './people/settings-tab.tsx';
import { SimilarityTab } from './similarity/similarity-tab.tsx';
import { WithClass } from './with-class.tsx';

const TABS = [
  ['assignments', AssignmentsTab],
  ['gradebook', GradebookTab],
  ['marking', MarkingTab],
  ['insights', InsightsTab],
  ['similarity', SimilarityTab],
  ['learners', LearnersTab],
  ['settings', SettingsTab],
] as const;

export default function ClassPage(): ReactNode {
  return <WithClass>{(schoolClass) => <ClassView schoolClass={schoolClass} />}</WithClass>;
}

function ClassView({ schoolClass }: { schoolClass: Class }): ReactNode {
  const { t } = useTranslation();
  const { id, name, role, archived, learnerCount, timeZone } = schoolClass;
  const { tab = 'assignments' } = useParams();
  const { search } = useLocation();
  const navigate = useNavigate();
  const hasLeaderboard = useHasLeaderboards() && schoolClass.leaderboard;
  const isLearner = role === 'learner';
  const tabs = TABS.filter(([id]) => id !== 'settings' || role === 'owner').map(([id, Tab]) => ({
    id,
    title: t(`classes.tabs.${id}`),
    content: (
      <div className={styles.tab}>
        <Tab schoolClass={schoolClass} />
      </div>
    ),
  }));
  if (!tabs.some(({ id }) => id === tab)) return <NotFound />;
  return (
    <div className={styles.page}>
      <Page
        width={isLearner ? 'normal' : 'full'}
        title={name}
        description={`${t('classes.learnerCount', { count: learnerCount })} · ${timeZone.replaceAll('_', ' ')}`}
        trail={[{ label: t('classes.title'), to: '/classes' }]}
        actions={
          hasLeaderboard && (
            <ButtonLink icon={<Trophy />} to={`/leaderboard?class=${id}`}>
              {t('classes.leaderboard')}
            </ButtonLink>
          )
        }
      >
        {archived && <Notice>{t('classes.archivedText')}</Notice>}
        {role === 'owner' && <OldTestsNotice key={id} classId={id} />}
        {isLearner ? (
          <CourseworkList schoolClass={schoolClass} />
        ) : (
          <Tabs
            label={name}
            tabs={tabs}
            selected={tab}
            onSelect={(next) =>
              next !== tab && void navigate(classPath(id, next) + search, { replace: true })
            }
          />
        )}
      </Page>
    </div>
  );
}
