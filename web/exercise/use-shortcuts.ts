import { useEffect, useEffectEvent } from 'react';
import type { Mode } from './use-grading.ts';

/** Ctrl or Cmd with Enter runs, and with Shift too it submits, wherever the focus is. */
export function useShortcuts(start: (mode: Mode) => void): void {
  const onKeyDown = useEffectEvent((event: KeyboardEvent) => {
    // Windows reports AltGr as Ctrl with Alt.
    if (event.key !== 'Enter' || event.altKey || !(event.ctrlKey || event.metaKey)) return;
    if (event.target instanceof Element && event.target.closest('[role=dialog], a')) return;
    event.preventDefault();
    event.stopPropagation();
    if (!event.repeat) start(event.shiftKey ? 'submit' : 'run');
  });

  useEffect(() => {
    // Captured, since Monaco would take these keys to insert a line.
    addEventListener('keydown', onKeyDown, true);
    return () => removeEventListener('keydown', onKeyDown, true);
  }, []);
}
