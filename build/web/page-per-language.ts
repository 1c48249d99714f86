import type { Plugin } from 'vite';

/**
 * Writes `index.en.html` and the like: the page, naming that language's first words, so that they
 * come beside the app and not a round trip after it.
 */
export function pagePerLanguage(): Plugin {
  return {
    name: 'page-per-language',
    enforce: 'post',
    generateBundle(_options, bundle) {
      const page = bundle['index.html'];
      if (page?.type !== 'asset') return this.error('The build has no index.html.');
      for (const file of Object.values(bundle)) {
        if (file.type !== 'chunk') continue;
        const language = file.moduleIds.join('\n').match(/locales\/(\w+)\/first\.ts$/m)?.[1];
        if (!language) continue;
        const link = `<link rel="modulepreload" crossorigin href="/${file.fileName}">`;
        const source = String(page.source).replace('</head>', `  ${link}\n  </head>`);
        this.emitFile({ type: 'asset', fileName: `index.${language}.html`, source });
      }
    },
  };
}
