/** The manual's page for each page of the site. The first that matches is taken. */
export const HELP_PAGES: [path: RegExp, page: string][] = [
  [/^\/courses\/.+\/exercises\//, 'learner/guide#run-the-tests'],
  [/^\/courses\/.+\/chapters\//, 'learner/reference#lessons'],
  [/^\/(courses|sign-|links|join|$)/, 'learner/guide'],
  [/^\/leaderboard/, 'learner/reference#leaderboards'],
  [/^\/profile/, 'learner/reference#streaks-levels-and-badges'],
  [/^\/account\/tokens/, 'operator/api#api-tokens'],
  [/^\/account/, 'learner/reference#your-account'],
  [/^\/device/, 'learner/own-editor'],
  [/^\/classes\/.+\/live/, 'teacher/exams'],
  [/^\/classes\/.+\/assignments\//, 'teacher/reference#an-assignment'],
  [/^\/classes\/.+\/gradebook/, 'teacher/reference#the-gradebook'],
  [/^\/classes\/.+\/insights/, 'teacher/reference#insights'],
  [/^\/classes\/.+\/marking/, 'teacher/marking'],
  [/^\/classes\/.+\/similarity/, 'teacher/similarity'],
  [/^\/classes\/.+\/learners/, 'teacher/rosters'],
  [/^\/classes\/.+\/settings/, 'teacher/reference#a-class'],
  [/^\/classes/, 'teacher/guide'],
  [/^\/lms\/link/, 'operator/lms#accounts'],
  [/^\/lms/, 'operator/lms#classes-and-links'],
  [/^\/studio/, 'author/guide'],
  [/^\/admin\/audit/, 'operator/security#the-audit-log'],
  [/^\/admin\/mail/, 'operator/mail'],
  [/^\/admin\/lms/, 'operator/lms'],
  [/^\/admin\/status/, 'operator/reference#watching-it'],
  [/^\/admin/, 'operator/accounts'],
];

export function helpFor(pathname: string, canTeach: boolean): string {
  const page = HELP_PAGES.find(([path]) => path.test(pathname))?.[1];
  // Learners and staff open a class at the same address.
  if (page === 'teacher/guide' && !canTeach) return '/help/learner/guide#work-for-a-class';
  return page ? `/help/${page}` : '/help';
}
