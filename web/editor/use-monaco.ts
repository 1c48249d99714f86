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

async function loadMonaco(): Promise<Monaco> {
  if (i18next.language === 'fr') await import('monaco-editor/nls/lang/fr.js');
  // Monaco measures its font once, so the font must be there first.
  const font = document.fonts.load('13px "JetBrains Mono"').catch(() => []);
  const [monaco] = await Promise.all([import('./monaco.ts'), font]);
  return monaco;
}
