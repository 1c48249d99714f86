import { Download } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { unmatchedMembers, type Class } from '../../server/contract/index.ts';
import { useApi } from '../api/hooks.ts';
import { Button } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { Select } from '../ui/fields.tsx';
import { Form } from '../ui/form.tsx';
import { Notice } from '../ui/notice.tsx';
import { few } from './few.ts';
import styles from './rosters.module.css';
import { useDownload } from './use-download.ts';

const CHOICES = {
  csv: { format: 'csv' },
  semicolon: { format: 'csv', separator: 'semicolon' },
  moodleEmail: { format: 'moodle', match: 'email' },
  moodleId: { format: 'moodle', match: 'idNumber' },
  canvas: { format: 'canvas' },
} as const;
type Choice = keyof typeof CHOICES;

export function ExportButton({ schoolClass }: { schoolClass: Class }): ReactNode {
  const { t } = useTranslation();
  const [isOpen, setIsOpen] = useState(false);
  return (
    <>
      <Button icon={<Download />} onPress={() => setIsOpen(true)}>
        {t('rosters.export.title')}
      </Button>
      {isOpen && (
        <Dialog title={t('rosters.export.title')} onClose={() => setIsOpen(false)}>
          <ExportForm schoolClass={schoolClass} />
        </Dialog>
      )}
    </>
  );
}

function ExportForm({ schoolClass }: { schoolClass: Class }): ReactNode {
  const { t } = useTranslation();
  const [choice, setChoice] = useState<Choice>('csv');
  const [params, query] = [{ class: schoolClass.id }, CHOICES[choice]];
  const marks = useDownload('exportMarks', `${schoolClass.name} - marks - ${query.format}`);
  const members = useApi('listClassMembers', { params }).data?.members ?? [];
  const names = unmatchedMembers(members, query).map(({ name }) => name);
  const options = (Object.keys(CHOICES) as Choice[]).map((value) => ({
    value,
    label: t(`rosters.export.formats.${value}`),
  }));
  return (
    <Form error={marks.error} onSubmit={() => marks.mutate({ params, query })}>
      <Select
        label={t('rosters.export.format')}
        options={options}
        value={choice}
        onChange={setChoice}
      />
      <p className={styles.muted}>{t(`rosters.export.help.${query.format}`)}</p>
      {names.length > 0 && (
        <Notice tone="warning" role="alert">
          {t(choice === 'canvas' ? 'rosters.export.noId' : 'rosters.export.leftOut', {
            count: names.length,
            names: few(names),
          })}
        </Notice>
      )}
      <Button type="submit" variant="primary" icon={<Download />} isPending={marks.isPending}>
        {t('rosters.export.download')}
      </Button>
    </Form>
  );
}
