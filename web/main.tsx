import './api/jitless.ts';
import './styles/base.css';
import { QueryClientProvider } from '@tanstack/react-query';
import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import { createBrowserRouter } from 'react-router';
import { RouterProvider } from 'react-router/dom';
import { UntilClosed } from './accounts/until-closed.tsx';
import { ME_QUERY } from './accounts/use-me.ts';
import { watchSession } from './accounts/watch-session.ts';
import { createQueryClient } from './api/hooks.ts';
import { watchForDrafts } from './drafts/open-drafts.ts';
import { prefetchExercise } from './exercise/exercise-request.ts';
import { startTranslations } from './locales/language.ts';
import { routes } from './routes.tsx';
import { restoreTheme } from './ui/theme.ts';

restoreTheme();
const translated = startTranslations();
watchForDrafts();
const client = createQueryClient();
watchSession(client);
const router = createBrowserRouter(routes);

const app = (
  <QueryClientProvider client={client}>
    <UntilClosed>
      {/* In a transition, a form on a slow device would hear too late that its page is being left. */}
      <RouterProvider router={router} useTransitions={false} />
    </UntilClosed>
  </QueryClientProvider>
);
// A top-level `await` would never end: the language's file imports this one's chunk.
void translated.then(() => {
  // The answers travel while the shell is drawn.
  void client.prefetchQuery(ME_QUERY);
  prefetchExercise(client);
  // At once, since a page that is drawn after its answer has come asks for it again.
  flushSync(() => createRoot(document.getElementById('root') as HTMLElement).render(app));
});
