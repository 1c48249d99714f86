import { GraduationCap, Plus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, useNavigate } from 'react-router';
import { RequireRole } from '../accounts/require-role.tsx';
import { hasRole, useMe } from '../accounts/use-me.ts';
import { useApi, useApiMutation } from '../api/hooks.ts';
import { Async, Empty } from '../ui/async.tsx';
import { Badge } from '../ui/badge.tsx';
import { Button } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { Page, Row } from '../ui/page.tsx';
import { ClassForm } from './class-form.tsx';
import styles from './classes-page.module.css';
import shared from './classes.module.css';
import { classPath } from './paths.ts';

export default function ClassesPage(): ReactNode {
  const { t } = useTranslation();
  const teaches = hasRole(useMe().data, 'instructor');
  const [isCreating, setIsCreating] = useState(false);
  const create = teaches && (
    <Button variant="primary" icon={<Plus />} onPress={() => setIsCreating(true)}>
      {t('classes.create')}
    </Button>
  );
  return (
    <RequireRole least="learner">
      <Page title={t('classes.title')} description={t('classes.text')} actions={create}>
        <ClassCards teaches={teaches} />
        {isCreating && <CreateDialog onClose={() => setIsCreating(false)} />}
      </Page>
    </RequireRole>
  );
}

function ClassCards({ teaches }: { teaches: boolean }): ReactNode {
  const { t } = useTranslation();
  const text = t(teaches ? 'classes.noneTaught' : 'classes.noneFollowed');
  return (
    <Async query={useApi('listClasses', {})}>
      {({ classes }) =>
        classes.length === 0 ? (
          <Empty icon={<GraduationCap />} title={t('classes.none')} text={text} />
        ) : (
          <ul className={styles.cards}>
            {classes
              .toSorted((a, b) => Number(a.archived) - Number(b.archived))
              .map(({ id, name, role, archived, learnerCount }) => (
                <li key={id}>
                  <Link to={classPath(id)} className={styles.classCard}>
                    <h2>{name}</h2>
                    <Row>
                      <Badge tone="accent">{t(`classes.roles.${role}`)}</Badge>
                      {archived && <Badge>{t('classes.archived')}</Badge>}
                      <span className={shared.muted}>
                        {t('classes.learnerCount', { count: learnerCount })}
                      </span>
                    </Row>
                  </Link>
                </li>
              ))}
          </ul>
        )
      }
    </Async>
  );
}

function CreateDialog({ onClose }: { onClose: () => void }): ReactNode {
  const { t } = useTranslation();
  const navigate = useNavigate();
  const create = useApiMutation('createClass', { refresh: ['listClasses'] });
  return (
    <Dialog title={t('classes.create')} onClose={onClose}>
      <ClassForm
        action={t('classes.createAction')}
        request={create}
        onSubmit={({ values: body }) =>
          create.mutate({ body }, { onSuccess: ({ id }) => void navigate(classPath(id)) })
        }
      />
    </Dialog>
  );
}
