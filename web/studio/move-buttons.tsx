import { ArrowDown, ArrowUp } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '../ui/button.tsx';

export type Step = -1 | 1;

interface Props {
  /** Unique on the page, for `focusMoveButton`. */
  id: string;
  name: string;
  isFirst: boolean;
  isLast: boolean;
  onMove: (step: Step) => void;
}

export function MoveButtons({ id, name, isFirst, isLast, onMove }: Props): ReactNode {
  const { t } = useTranslation();
  return ([-1, 1] as const).map((step) => (
    <Button
      key={step}
      id={`${id}:${step}`}
      variant="quiet"
      icon={step < 0 ? <ArrowUp /> : <ArrowDown />}
      aria-label={t(step < 0 ? 'studio.moveUp' : 'studio.moveDown', { name })}
      isDisabled={step < 0 ? isFirst : isLast}
      onPress={() => onMove(step)}
    />
  ));
}

/** Has the focus follow what was moved, once it is drawn in its new place. */
export function focusMoveButton(id: string, step: Step): void {
  requestAnimationFrame(() => {
    const buttons = [step, -step].map((step) => document.getElementById(`${id}:${step}`));
    buttons.find((button) => button?.matches(':enabled'))?.focus();
  });
}

export function moved<T>(items: T[], index: number, step: Step): T[] {
  return items.toSpliced(index, 1).toSpliced(index + step, 0, ...items.slice(index, index + 1));
}
