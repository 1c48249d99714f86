import { useSyncExternalStore } from 'react';
import { storage } from './storage.ts';
import { useMediaQuery } from './use-media-query.ts';

export const THEMES = ['system', 'light', 'dark'] as const;
type Theme = (typeof THEMES)[number];

const listeners = new Set<() => void>();

export function restoreTheme(): void {
  document.documentElement.dataset.theme = storage.getItem('theme') ?? 'system';
}

export function setTheme(theme: Theme): void {
  storage.setItem('theme', theme);
  document.documentElement.dataset.theme = theme;
  for (const notify of listeners) notify();
}

/** Styles follow the theme through the tokens. This is for what draws without them. */
export function useTheme(): { theme: Theme; isDark: boolean } {
  const theme = useSyncExternalStore(subscribe, () => document.documentElement.dataset.theme);
  const prefersDark = useMediaQuery('(prefers-color-scheme: dark)');
  return { theme: theme as Theme, isDark: theme === 'system' ? prefersDark : theme === 'dark' };
}

function subscribe(notify: () => void): () => void {
  listeners.add(notify);
  return () => listeners.delete(notify);
}
