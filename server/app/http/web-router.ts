import { join } from 'node:path';
import express, { Router } from 'express';
import serveCompressed from 'express-static-gzip';
import { packagePath } from '../../../grader/package-path.ts';
import { languageSchema } from '../../contract/index.ts';
import { readLearnerPackage } from '../../work/projects/learner-package.ts';

/** The built web app, the manual and the learners' package. Any other path outside the API is one of the app's pages. */
export function webRouter(): Router {
  const root = packagePath('dist', 'web');
  return Router()
    .use(
      '/assets',
      serveCompressed(join(root, 'assets'), {
        enableBrotli: true,
        orderPreference: ['br'],
        index: false,
        serveStatic: { immutable: true, maxAge: '1y' },
      }),
    )
    .get('/downloads/toolsmith{-:hash}.tgz', (_request, response) => {
      response.type('tgz').send(readLearnerPackage().bytes);
    })
    .use('/docs', express.static(packagePath('docs'), { index: false, redirect: false }))
    .use(express.static(root, { index: false }))
    .get('/{*page}', (request, response, next) => {
      if (/^\/(api|assets|docs)(\/|$)/.test(request.path)) return next();
      // They differ only in the words that they preload. The app chooses which it speaks.
      const language = request.acceptsLanguages(languageSchema.options) || 'en';
      response.vary('Accept-Language').sendFile(`index.${language}.html`, { root });
    });
}
