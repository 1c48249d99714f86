import { FileArchive, Plus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, useNavigate } from 'react-router';
import type { CourseSummary, Titled } from '../../server/contract/index.ts';
import { RequireRole } from '../accounts/require-role.tsx';
import { useApi, useApiMutation } from '../api/hooks.ts';
import { useLocalise } from '../locales/language.ts';
import { Async, Empty } from '../ui/async.tsx';
import { Button } from '../ui/button.tsx';
import { Page } from '../ui/page.tsx';
import { Table } from '../ui/table.tsx';
import { Visibility } from './badges.tsx';
import { ImportDialog } from './import-dialog.tsx';
import { NameDialog } from './name-dialog.tsx';
import { studioCoursePath } from './paths.ts';

export default function StudioPage(): ReactNode {
  const { t } = useTranslation();
  const navigate = useNavigate();
  const query = useApi('listCourses', {});
  const create = useApiMutation('createCourse');
  const [dialog, setDialog] = useState<'new' | 'import'>();
  const open = ({ slug }: Titled): void => void navigate(studioCoursePath(slug));
  const close = (): void => setDialog(undefined);
  return (
    <RequireRole least="instructor">
      <Page
        title={t('shell.sections.studio')}
        description={t('studio.intro')}
        actions={
          <>
            <Button icon={<FileArchive />} onPress={() => setDialog('import')}>
              {t('studio.importZip')}
            </Button>
            <Button variant="primary" icon={<Plus />} onPress={() => setDialog('new')}>
              {t('studio.newCourse')}
            </Button>
          </>
        }
      >
        <Async query={query}>
          {({ courses }) => (
            <Courses courses={courses.filter(({ role }) => role && role !== 'learner')} />
          )}
        </Async>
        {dialog === 'import' && <ImportDialog onImported={open} onClose={close} />}
        {dialog === 'new' && (
          <NameDialog
            title={t('studio.newCourse')}
            request={create}
            onSubmit={(body) => create.mutate({ body }, { onSuccess: open })}
            onClose={close}
          />
        )}
      </Page>
    </RequireRole>
  );
}

function Courses({ courses }: { courses: CourseSummary[] }): ReactNode {
  const { t } = useTranslation();
  const localise = useLocalise();
  if (courses.length === 0) {
    return <Empty title={t('studio.noCourses')} text={t('studio.noCoursesText')} />;
  }
  return (
    <Table
      label={t('studio.courses')}
      rows={courses}
      rowKey={({ slug }) => slug}
      columns={[
        {
          header: t('studio.course'),
          cell: ({ slug, title }) => <Link to={studioCoursePath(slug)}>{localise(title)}</Link>,
        },
        { header: t('studio.visibility'), cell: (course) => <Visibility course={course} /> },
        {
          header: t('studio.publishedCount'),
          align: 'end',
          cell: (course) => course.exerciseCount,
        },
      ]}
    />
  );
}
