import { Play, Send } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '../ui/button.tsx';
import styles from './exercise.module.css';
import type { Grading } from './use-grading.ts';
import { useShortcuts } from './use-shortcuts.ts';

const IS_APPLE = /Mac|iPhone|iPad/.test(navigator.userAgent);
const ACTIONS = [
  { mode: 'run', variant: 'secondary', icon: <Play />, keys: IS_APPLE ? '⌘↵' : 'Ctrl ↵' },
  { mode: 'submit', variant: 'primary', icon: <Send />, keys: IS_APPLE ? '⇧⌘↵' : 'Ctrl ⇧ ↵' },
] as const;

export function GradeButtons({ grading }: { grading: Grading }): ReactNode {
  const { t } = useTranslation();
  useShortcuts(grading.start);
  return ACTIONS.map(({ mode, keys, ...look }) => (
    <Button
      key={mode}
      {...look}
      isPending={grading.pending?.mode === mode && !grading.canStart(mode)}
      onPress={() => grading.start(mode)}
    >
      {t(`exercise.${mode}`)}
      <kbd className={styles.keys}>{keys}</kbd>
    </Button>
  ));
}
