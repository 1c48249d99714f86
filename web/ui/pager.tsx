import { ChevronLeft, ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from './button.tsx';
import { Row } from './page.tsx';

interface Props {
  offset: number;
  limit: number;
  total: number;
  onChange: (offset: number) => void;
}

/** Draws nothing when one page holds everything. */
export function Pager({ offset, limit, total, onChange }: Props): ReactNode {
  const { t } = useTranslation();
  if (offset === 0 && total <= limit) return null;
  const last = Math.min(offset + limit, total);
  return (
    <Row>
      <Button
        icon={<ChevronLeft />}
        aria-label={t('ui.previousPage')}
        isDisabled={offset === 0}
        onPress={() => onChange(Math.max(0, offset - limit))}
      />
      <Button
        icon={<ChevronRight />}
        aria-label={t('ui.nextPage')}
        isDisabled={last === total}
        onPress={() => onChange(last)}
      />
      <span role="status">{t('ui.range', { first: offset + 1, last, total })}</span>
    </Row>
  );
}
