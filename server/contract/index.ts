import { accountRoutes } from './accounts.ts';
import { adminRoutes } from './admin.ts';
import { apiTokenRoutes } from './api-tokens.ts';
import { assignmentRoutes } from './assignments.ts';
import { courseworkRoutes } from './coursework.ts';
import { extensionRoutes } from './extensions.ts';
import { classRoutes } from './classes.ts';
import { courseRoutes } from './courses.ts';
import { demoRoutes } from './demo.ts';
import { draftRoutes } from './drafts.ts';
import { exampleRoutes } from './examples.ts';
import { exerciseRoutes } from './exercises.ts';
import { gradebookRoutes } from './gradebook.ts';
import { exportRoutes } from './exports.ts';
import { leaderboardRoutes } from './leaderboard.ts';
import { lmsClassRoutes } from './lms-classes.ts';
import { lmsLaunchRoutes } from './lms-launches.ts';
import { lmsPlatformRoutes } from './lms-platforms.ts';
import { mailRoutes } from './mail.ts';
import { markingRoutes } from './marking.ts';
import { memberRoutes } from './members.ts';
import { monitoringRoutes } from './monitoring.ts';
import { ownAccountRoutes } from './own-account.ts';
import { progressRoutes } from './progress.ts';
import { projectRoutes } from './projects.ts';
import { regradeRoutes } from './regrades.ts';
import { similarityRoutes } from './similarity.ts';
import { sittingRoutes } from './sittings.ts';
import { studioCopyRoutes } from './studio-copies.ts';
import { studioCourseRoutes } from './studio-courses.ts';
import { studioExerciseRoutes } from './studio-exercises.ts';
import { rosterRoutes } from './rosters.ts';
import { submissionRoutes } from './submissions.ts';
import { systemRoutes } from './system.ts';
import { tryItRoutes } from './try-it.ts';

/** The whole API. The server has a handler for each entry, and clients call them by name. */
export const routes = {
  ...accountRoutes,
  ...adminRoutes,
  ...apiTokenRoutes,
  ...assignmentRoutes,
  ...extensionRoutes,
  ...courseworkRoutes,
  ...classRoutes,
  ...courseRoutes,
  ...demoRoutes,
  ...draftRoutes,
  ...exampleRoutes,
  ...exerciseRoutes,
  ...exportRoutes,
  ...gradebookRoutes,
  ...leaderboardRoutes,
  ...lmsClassRoutes,
  ...lmsLaunchRoutes,
  ...lmsPlatformRoutes,
  ...mailRoutes,
  ...markingRoutes,
  ...monitoringRoutes,
  ...ownAccountRoutes,
  ...progressRoutes,
  ...projectRoutes,
  ...regradeRoutes,
  ...studioCopyRoutes,
  ...studioCourseRoutes,
  ...studioExerciseRoutes,
  ...rosterRoutes,
  ...memberRoutes,
  ...similarityRoutes,
  ...sittingRoutes,
  ...submissionRoutes,
  ...systemRoutes,
  ...tryItRoutes,
};
export type Routes = typeof routes;
export type RouteName = keyof Routes;

export * from './accounts.ts';
export * from './admin.ts';
export * from './answers.ts';
export * from './api-tokens.ts';
export * from './assignments.ts';
export * from './coursework.ts';
export * from './extensions.ts';
export * from './classes.ts';
export * from './columns.ts';
export * from './comments.ts';
export * from './courses.ts';
export * from './days.ts';
export * from './demo.ts';
export * from './deadlines.ts';
export * from './drafts.ts';
export * from './exam-rules.ts';
export * from './examples.ts';
export * from './exercises.ts';
export * from './exports.ts';
export * from './gradebook.ts';
export * from './leaderboard.ts';
export * from './lms-classes.ts';
export * from './lms-launches.ts';
export * from './lms-platforms.ts';
export * from './mail.ts';
export * from './mark-changes.ts';
export * from './marking.ts';
export * from './members.ts';
export * from './monitoring.ts';
export * from './own-account.ts';
export * from './points.ts';
export * from './problems.ts';
export * from './progress.ts';
export * from './projects.ts';
export * from './regrades.ts';
export * from './roster-columns.ts';
export * from './rosters.ts';
export * from './route.ts';
export * from './rubrics.ts';
export * from './similarity.ts';
export * from './sittings.ts';
export * from './studio-copies.ts';
export * from './studio-courses.ts';
export * from './studio-exercises.ts';
export * from './submissions.ts';
export * from './test-title.ts';
export * from './try-it.ts';

export { explainKitText, renderMessage } from '../../grader/schemas/messages.ts';
export { localise, type Text } from '../../grader/schemas/text.ts';
export { END, formatCall, START } from '../../grader/schemas/trace-format.ts';
export type { Graph, Trace, TraceStep } from '../../grader/schemas/trace.ts';
export { faultOf, type TestResult, type Verdict } from '../../grader/schemas/verdict.ts';
