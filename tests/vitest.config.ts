import { join } from 'node:path';
import { defineConfig } from 'vitest/config';

// Kept out of the project's root, so that plain `vitest run` works in an exercise's folder.
export default defineConfig({
  root: join(import.meta.dirname, '..'),
  test: {
    include: ['tests/**/*.test.ts'],
    exclude: ['**/fixtures/**', '**/corpus/**'],
    // Much of the suite waits on a browser or a worker process, so every core gets a file.
    maxWorkers: '100%',
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
