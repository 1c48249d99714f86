import { usePrefetchQuery, useQuery, type UseQueryResult } from '@tanstack/react-query';
import i18next from 'i18next';

export type Monaco = typeof import('./monaco.ts');

const MONACO_QUERY = {
  queryKey: ['monaco'],
  staleTime: 'static',
  gcTime: Infinity,
  structuralSharing: false,
  queryFn: loadMonaco,
} as const;

/** Downloads Monaco on first use. Its own menus keep the language that it was loaded in. */
export function useMonaco(): UseQueryResult<Monaco> {
  return useQuery(MONACO_QUERY);
}

/** Starts the download as the caller begins to be drawn, without drawing it again at the end. */
export function usePrefetchMonaco(): void {
  usePrefetchQuery(MONACO_QUERY);
}

/** For while the network would otherwise be idle. If it fails, `useMonaco` says so. */
export function preloadMonacoCore(): void {
  afterWords(() => import('./monaco-core.ts')).catch(() => undefined);
}

/** Monaco reads its words as it loads. */
async function afterWords<T>(load: () => Promise<T>): Promise<T> {
  if (i18next.language === 'fr') await import('monaco-editor/nls/lang/fr.js');
  return load();
}

async function loadMonaco(): Promise<Monaco> {
  // Monaco measures its font once, so the font must be there first.
  const font = document.fonts.load('13px "JetBrains Mono"').catch(() => []);
  const [monaco] = await Promise.all([afterWords(() => import('./monaco.ts')), font]);
  return monaco;
}
