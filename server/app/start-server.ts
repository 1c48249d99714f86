import pTimeout from 'p-timeout';
import type { Logger } from 'pino';
import { createGroupCommit } from '../../db/group-commit.ts';
import { createGrader, type Grader } from '../../grader/grader.ts';
import { continueRegrade } from '../authoring/regrades/continue-regrade.ts';
import { holdDataFolder, openDataFolder } from '../base/data-folder.ts';
import { runJobs } from '../base/jobs/run-jobs.ts';
import { notifyOfResults } from '../classes/exams/notify-of-results.ts';
import { releaseLate } from '../classes/exams/release-late.ts';
import { rosters } from '../classes/rosters/claim-by-address.ts';
import { syncFolder } from '../content/courses/sync-folder.ts';
import { createAuth } from '../identity/accounts/create-auth.ts';
import { createGuessLimit } from '../identity/accounts/guess-limit.ts';
import { createHashingQueue } from '../identity/accounts/hashing-queue.ts';
import { issueSetupLink } from '../identity/accounts/links.ts';
import { deliverMail } from '../identity/mail/deliver-mail.ts';
import { createMailer, type MailOptions } from '../identity/mail/mailer.ts';
import type { SsoOptions } from '../identity/sso/provider.ts';
import { compareAnswers } from '../reports/similarity/compare-answers.ts';
import { handInDrafts } from '../work/drafts/hand-in-drafts.ts';
import { createLms } from '../lms/lms.ts';
import { sendMarks } from '../lms/marks/send-marks.ts';
import { syncCourse } from '../lms/sync-course.ts';
import { watchCourses } from '../lms/watch-courses.ts';
import { gradeLostAttempt } from '../work/submissions/grade-lost-attempt.ts';
import { createRunQueue } from '../work/submissions/run-queue.ts';
import { createLogins } from '../identity/terminal-logins.ts';
import { createSubmissionQueue } from '../work/submissions/submission-queue.ts';
import { releaseInterruptedQuestions } from '../work/try-it/daily-cap.ts';
import { createLiveModel, type LiveModelOptions } from '../work/try-it/live-model.ts';
import { createVisitorLimit } from '../work/visitors/visitor-limit.ts';
import { createApp } from './http/create-app.ts';
import { listen } from './http/listen.ts';
import { createMonitor } from './monitoring/monitor.ts';
import type { Services } from './services.ts';

const DRAIN_MS = 10_000;

export interface ServerOptions {
  port: number;
  host: string;
  data: string;
  exercises: string;
  /** The origin that browsers use, where a proxy stands in front. */
  publicUrl?: string;
  /** The addresses or subnets, with commas between, whose `X-Forwarded-For` is believed. */
  trustProxy?: string;
  workers?: number;
  /** A URL. Grading is then left to the workers that connect there. */
  redis?: string;
  queueDepth?: number;
  /** What a learner may store. */
  storageMb?: number;
  metricsToken?: string;
  /** Answers the free questions of Try it. */
  liveModel?: LiveModelOptions;
  mail?: MailOptions;
  sso?: SsoOptions;
  isDemo?: boolean;
  log: Logger;
  /** In the place of a local pool of `workers`. The server closes it. */
  grader?: Grader;
  now?: () => Date;
}

export interface RunningServer {
  /** Where it listens. */
  url: string;
  /** The link that creates the admin, while there is none. */
  setupUrl: string | undefined;
  services: Services;
  /** Lets work in hand finish, then releases everything. */
  close(): Promise<void>;
}

export async function startServer(options: ServerOptions): Promise<RunningServer> {
  const { log, metricsToken, now = () => new Date() } = options;
  await using resources = new AsyncDisposableStack();

  const listener = await listen(options.port, options.host);
  resources.defer(listener.close);
  const publicUrl = options.publicUrl ?? listener.url;

  resources.defer(holdDataFolder(options.data, listener.url));
  const { db, secret } = openDataFolder(options.data);
  resources.defer(() => db.destroy());
  const { issuer: ssoIssuer = null, name: ssoName = null } = options.sso ?? {};
  const mailer = options.mail && (await createMailer(options.mail, publicUrl));
  const hasMail = mailer ? 1 : 0;
  await db.updateTable('site').set({ url: publicUrl, ssoIssuer, ssoName, hasMail }).execute();
  await syncFolder({ db, now, log }, options.exercises);

  const grader = options.grader ?? (await startGrader(options));
  const monitor = createMonitor(now, { dataFolder: options.data, metricsToken });
  const runs = createRunQueue({ grader, monitor }, options.queueDepth);
  const commitTogether = createGroupCommit(db);
  const queue = createSubmissionQueue({ db, now, log, grader, monitor, commitTogether });
  resources.defer(() => {
    queue.stop();
    return grader.close();
  });

  const limits = {
    guesses: createGuessLimit(now),
    hashing: createHashingQueue(),
    visitors: createVisitorLimit(now),
    logins: createLogins(),
    lms: createLms({ db, now }),
    storageMb: options.storageMb,
  };
  const liveModel = options.liveModel && createLiveModel(options.liveModel, log);
  resources.defer(() => liveModel?.close());

  const grading = { grader, queue, runs };
  const services = {
    db,
    now,
    log,
    ...grading,
    monitor,
    commitTogether,
    ...limits,
    liveModel,
    mailer,
  };
  await releaseInterruptedQuestions(services);
  const setupLink = await issueSetupLink(services);
  await queue.resume();
  resources.defer(
    runJobs(services, {
      mail: deliverMail(services),
      'class-mail': deliverMail(services),
      'results-notice': notifyOfResults(services),
      regrade: continueRegrade(services),
      'lost-attempt': gradeLostAttempt(services),
      'lms-course': syncCourse(services),
      'lms-marks': sendMarks(services),
      similarity: compareAnswers(services),
      'exam-drafts': handInDrafts(services),
      'late-release': releaseLate(services),
    }),
  );
  resources.defer(watchCourses(services));
  const auth = createAuth({ ...services, rosters }, { ...options, secret, publicUrl });
  listener.serve(createApp(services, auth, { ...options, publicUrl }));

  // What is still ungraded at the deadline stays stored, and the next start grades it.
  resources.defer(() =>
    pTimeout(listener.drain().then(queue.idle), { milliseconds: DRAIN_MS, message: false }),
  );
  const running = resources.move();
  let closing: Promise<void> | undefined;
  return {
    url: listener.url,
    setupUrl: setupLink?.url,
    services,
    close: () => (closing ??= running.disposeAsync()),
  };
}

async function startGrader({ redis, workers, log }: ServerOptions): Promise<Grader> {
  if (redis) {
    // Imported here, so that a server without Redis never loads its libraries.
    const { connectGrader } = await import('../../grader/remote/remote-grader.ts');
    return connectGrader({ url: redis, log });
  }
  const onError = (err: unknown): void => log.error({ err }, 'The grader failed');
  const grader = createGrader({ workers, onError });
  log.info(grader.status().walls, 'Sandbox walls');
  return grader;
}
