import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { MAX_NAME_LENGTH, type NewClass } from '../../server/contract/index.ts';
import { Button } from '../ui/button.tsx';
import { TextField } from '../ui/fields.tsx';
import { Form } from '../ui/form.tsx';
import { Row } from '../ui/page.tsx';
import { TimeZoneSelect } from '../ui/time-zone-select.tsx';

interface Props {
  initial?: NewClass;
  action: string;
  request: { error: Error | null; isPending: boolean; isSuccess: boolean };
  onSubmit: (settings: NewClass) => void;
}

export function ClassForm({ initial, action, request, onSubmit }: Props): ReactNode {
  const { t } = useTranslation();
  const ownZone = new Intl.DateTimeFormat().resolvedOptions().timeZone;
  const [timeZone, setTimeZone] = useState(initial?.timeZone ?? ownZone);
  return (
    <Form<'name'> error={request.error} onSubmit={({ name }) => onSubmit({ name, timeZone })}>
      <TextField
        name="name"
        label={t('classes.name')}
        defaultValue={initial?.name}
        maxLength={MAX_NAME_LENGTH}
        isRequired
        autoFocus={!initial}
      />
      <TimeZoneSelect label={t('classes.timeZone')} value={timeZone} onChange={setTimeZone} />
      <Row>
        <Button type="submit" variant="primary" isPending={request.isPending}>
          {action}
        </Button>
        <span role="status">{request.isSuccess && t('ui.saved')}</span>
      </Row>
    </Form>
  );
}
