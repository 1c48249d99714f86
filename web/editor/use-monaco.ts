import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';

export type Monaco = typeof import('./monaco.ts');

/** Downloads Monaco on first use. Its own menus keep the language that it was loaded in. */
export function useMonaco(): UseQueryResult<Monaco> {
  const { language } = useTranslation().i18n;
  return useQuery({
    queryKey: ['monaco'],
    staleTime: 'static',
    gcTime: Infinity,
    structuralSharing: false,
    async queryFn() {
      if (language === 'fr') await import('monaco-editor/nls/lang/fr.js');
      // Monaco measures its font once, so the font must be there first.
      const font = document.fonts.load('13px "JetBrains Mono"').catch(() => []);
      const [monaco] = await Promise.all([import('./monaco.ts'), font]);
      return monaco;
    },
  });
}
