import type { Route, RouteName } from '../../contract/index.ts';

/** A new route that writes is held to its caller's allowance, unless it is named here. */
const EXEMPT = new Set<RouteName>([
  // They check the allowance themselves, since class work is exempt.
  'submitSolution',
  'saveDraft',
  // They store nothing, or have a cap of their own.
  'askAgent',
  'askPreview',
  'runPreview',
  'checkStudioDraft',
  'reviewPublishing',
  'reviewExport',
  'previewRoster',
  'sendReply',
  // Nothing may stand between a learner and their class work, or their account.
  'joinClass',
  'claimRow',
  'continueLmsLaunch',
  'startSitting',
  'addMinutes',
  'setTimeFactor',
  'setExtensions',
  'changeExtensions',
  'changePassword',
  'deleteAccount',
]);

/** Not what a visitor could do too, nor running the site, nor deleting. */
export function isMetered(name: RouteName, { method, access }: Route): boolean {
  const isForMembers = access === 'learner' || access === 'instructor';
  return method !== 'get' && method !== 'delete' && isForMembers && !EXEMPT.has(name);
}
