/** The grader has these settings built in. `vitest --typecheck` needs them in the folder. */
export const FOLDER_OPTIONS = {
  target: 'esnext',
  module: 'esnext',
  moduleResolution: 'bundler',
  moduleDetection: 'force',
  strict: true,
  isolatedModules: true,
  allowImportingTsExtensions: true,
  skipLibCheck: true,
  noEmit: true,
  types: [],
};

/** Vite, which Vitest brings, has the type of a `?raw` import. */
const AUTHOR_OPTIONS = { ...FOLDER_OPTIONS, types: ['vite/client'] };

/** For an author's folder. */
export const TSCONFIG = `{
  "compilerOptions": ${JSON.stringify(AUTHOR_OPTIONS, null, 2).replaceAll('\n', '\n  ')},
  "exclude": ["starter.ts", "starter", "mistakes"]
}
`;
