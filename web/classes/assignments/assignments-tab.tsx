import { CalendarPlus, ClipboardList, Lock, PenLine, Plus, Timer } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import {
  columnsOf,
  hasRubric,
  needsStart,
  stateAt,
  type Assignment,
  type Class,
} from '../../../server/contract/index.ts';
import { useApi } from '../../api/hooks.ts';
import { useLocalise } from '../../locales/language.ts';
import { Async, Empty } from '../../ui/async.tsx';
import { Badge } from '../../ui/badge.tsx';
import { Button, ButtonLink } from '../../ui/button.tsx';
import { Card } from '../../ui/page.tsx';
import styles from '../classes.module.css';
import { RuleFacts } from '../rule-facts.tsx';
import { assignedPath, assignmentPath, classPath } from '../paths.ts';
import { StateBadge } from '../state-badge.tsx';
import { AssignmentError } from './assignment-error.tsx';
import { ExtensionsDialog } from './extensions-dialog.tsx';
import { useOwnerMenu } from './use-owner-menu.tsx';

export function AssignmentsTab({ schoolClass }: { schoolClass: Class }): ReactNode {
  const { t } = useTranslation();
  const query = useApi('listAssignments', { params: { class: schoolClass.id } });
  const create = schoolClass.role === 'owner' && (
    <ButtonLink variant="primary" icon={<Plus />} to={assignmentPath(schoolClass.id, 'new')}>
      {t('assignments.create')}
    </ButtonLink>
  );
  return (
    <Async query={query}>
      {({ assignments }) =>
        assignments.length === 0 ? (
          <Empty
            icon={<ClipboardList />}
            title={t('assignments.none')}
            text={t('assignments.text')}
          >
            {create}
          </Empty>
        ) : (
          <>
            {create && <div className={styles.end}>{create}</div>}
            {assignments.map((assignment) => (
              <AssignmentCard
                key={assignment.id}
                schoolClass={schoolClass}
                assignment={assignment}
                now={query.dataUpdatedAt}
              />
            ))}
          </>
        )
      }
    </Async>
  );
}

interface Props {
  schoolClass: Class;
  assignment: Assignment;
}

function AssignmentCard({ now, ...props }: Props & { now: number }): ReactNode {
  const { t } = useTranslation();
  const localise = useLocalise();
  const { schoolClass, assignment } = props;
  const [isExtending, setIsExtending] = useState(false);
  const { menu, error } = useOwnerMenu(props);
  return (
    <Card>
      <div className={styles.heading}>
        <h2>{assignment.title}</h2>
        <StateBadge state={stateAt(assignment, new Date(now).toISOString())} />
        {assignment.results === 'on-release' && (
          <Badge tone={assignment.resultsReleased ? 'success' : 'warning'}>
            {t(assignment.resultsReleased ? 'exams.resultsReleased' : 'exams.withheld')}
          </Badge>
        )}
        <Badge>
          {t(
            assignment.answersReleased
              ? 'exams.answersReleased'
              : assignment.solutionsReleased
                ? 'assignments.released'
                : 'assignments.heldBack',
          )}
        </Badge>
        <div className={styles.end}>
          {needsStart(assignment) && (
            <ButtonLink
              icon={<Timer />}
              to={`${assignmentPath(schoolClass.id, assignment.id)}/live`}
            >
              {t('exams.live.title')}
            </ButtonLink>
          )}
          {hasRubric(assignment) && (
            <ButtonLink
              icon={<PenLine />}
              to={`${classPath(schoolClass.id, 'marking')}?assignment=${assignment.id}`}
            >
              {t('classes.tabs.marking')}
            </ButtonLink>
          )}
          <Button icon={<CalendarPlus />} onPress={() => setIsExtending(true)}>
            {t('assignments.extensions')}
          </Button>
          {schoolClass.role === 'owner' && menu}
        </div>
      </div>
      <AssignmentError error={error} />
      <RuleFacts rules={assignment} timeZone={schoolClass.timeZone} showOpening />
      <ul className={styles.rows}>
        {columnsOf(assignment).map(({ id, title, points, exercise }) => (
          <li key={id}>
            {exercise ? (
              <Link to={assignedPath(assignment.id, exercise)} className={styles.name}>
                {localise(title)}
              </Link>
            ) : (
              <span className={styles.name}>{localise(title)}</span>
            )}
            {exercise?.outdated && <Badge tone="warning">{t('assignments.outdated')}</Badge>}
            {exercise?.private && (
              <Badge>
                <Lock />
                {t('assignments.private')}
              </Badge>
            )}
            <span className={styles.muted}>{t('assignments.pointCount', { count: points })}</span>
          </li>
        ))}
      </ul>
      {isExtending && <ExtensionsDialog {...props} onClose={() => setIsExtending(false)} />}
    </Card>
  );
}
