import { z } from 'zod';
import { textSchema } from '../../grader/schemas/text.ts';
import { titledSchema } from './courses.ts';
import { markChangesSchema } from './mark-changes.ts';

/** Every error of the API, by its stable code. */
export const PROBLEMS = {
  'invalid-request': { status: 400, title: 'The request is not valid' },
  'deadline-too-early': { status: 400, title: 'The deadline must come later' },
  'minutes-out-of-range': {
    status: 400,
    title: 'The minutes added must come to between 0 and 10,080',
  },
  'time-skipped': { status: 400, title: 'The clocks skip this time in the time zone of the class' },
  'zip-unreadable': { status: 400, title: 'The file is not a zip that can be read' },
  'zip-unsafe-path': { status: 400, title: 'The zip has a path outside its root' },
  'sign-in-required': { status: 401, title: 'Sign in first' },
  'account-changed': { status: 401, title: 'Another account has signed in since the page opened' },
  forbidden: { status: 403, title: 'Your role does not allow this' },
  'wrong-password': { status: 403, title: 'The password is wrong' },
  'session-required': { status: 403, title: 'An API token cannot do this. Sign in' },
  'sign-in-again': { status: 403, title: 'Sign in again, then do this within an hour' },
  'account-disabled': { status: 403, title: 'An admin has disabled this account' },
  'passwords-off': { status: 403, title: 'This site takes no passwords. Use single sign-on' },
  'sso-failed': { status: 403, title: 'The provider did not sign you in' },
  'sso-no-address': { status: 403, title: 'The provider gave no e-mail address' },
  'sso-domain': { status: 403, title: 'This is no verified address at an allowed domain' },
  'sso-not-invited': { status: 403, title: 'Sign-up is by invitation, and this address has none' },
  'link-for-another': { status: 403, title: 'This link is for another account' },
  'foreign-origin': { status: 403, title: 'The request comes from another site' },
  'leaderboard-off': { status: 403, title: 'This leaderboard is turned off' },
  'removed-from-class': { status: 403, title: 'You were removed from this class' },
  'own-marks': { status: 403, title: 'Nobody can change their own marks' },
  'not-started': { status: 403, title: 'Start the exam first, from the page of your class' },
  'wrong-access-code': { status: 403, title: 'The access code is wrong' },
  'not-your-answers': { status: 403, title: 'Only an editor of a course can release its answers' },
  'switched-off': { status: 403, title: 'This is switched off for the assignment' },
  'not-found': { status: 404, title: 'There is no such thing here' },
  'no-hints-left': { status: 409, title: 'Every hint is already open' },
  'version-outdated': { status: 409, title: 'The exercise has changed. Load it again' },
  'slug-taken': { status: 409, title: 'This slug is already in use' },
  'edit-conflict': { status: 409, title: 'Someone else has changed this in the meantime' },
  'still-published': { status: 409, title: 'A published exercise cannot be deleted' },
  'regrade-conflict': { status: 409, title: 'The regrade is not at a step that allows this' },
  'email-taken': { status: 409, title: 'An account already has this e-mail address' },
  'sso-address-taken': { status: 409, title: 'An account has this address. Sign in to link it' },
  'sso-already-linked': { status: 409, title: 'One of these accounts is linked to another' },
  'sso-not-linked': { status: 409, title: 'First link your own account to single sign-on' },
  'last-admin': { status: 409, title: 'The last admin must stay an admin' },
  'too-many-tokens': { status: 409, title: 'Revoke an API token first' },
  'results-awaited': { status: 409, title: 'First wait for an exam’s results to be released' },
  'last-owner': { status: 409, title: 'A class or a course must keep an owner' },
  'not-an-instructor': { status: 409, title: 'An admin must first make this user an instructor' },
  'no-attempts-left': { status: 409, title: 'Every attempt at this exercise is spent' },
  'not-open': { status: 409, title: 'The assignment is not open' },
  'cannot-assign': {
    status: 409,
    title: 'An exercise is withdrawn, or in a private course that you do not edit',
  },
  'has-marks': { status: 409, title: 'Learners already have marks or comments there' },
  'rubric-in-use': { status: 409, title: 'Learners are already marked by this rubric' },
  'work-held': { status: 409, title: 'Another marker has this work open' },
  'cannot-reply': { status: 409, title: 'There is nothing to reply to, or the class is archived' },
  'marks-would-change': { status: 409, title: 'This would change marks. Agree to that first' },
  'no-live-model': { status: 409, title: 'This site has no live model' },
  'no-mail': { status: 409, title: 'This site sends no mail, or none to this address' },
  'class-archived': { status: 409, title: 'This class is archived' },
  'class-not-empty': { status: 409, title: 'This class has learners or their work. Archive it' },
  'row-claimed': { status: 409, title: 'An account has already claimed this row' },
  'already-on-roster': { status: 409, title: 'This account already has a row of this roster' },
  'staff-cannot-claim': { status: 409, title: 'The staff of a class cannot claim its rows' },
  'is-a-learner': { status: 409, title: 'This user is a learner of the class' },
  'on-staff': { status: 409, title: 'Remove this user from the staff first' },
  'https-required': { status: 400, title: 'The addresses of the platform must use https' },
  'platform-exists': { status: 409, title: 'This issuer and client id are already registered' },
  'issuer-in-use': {
    status: 409,
    title: 'The new issuer would get this one’s accounts. Agree with sameLms',
  },
  'class-not-linkable': {
    status: 409,
    title: 'Only an open class of yours with no course will do',
  },
  'cannot-move-account': { status: 409, title: 'This account cannot be moved into that one' },
  'lms-already-linked': { status: 409, title: 'This account is another person’s in that LMS' },
  'no-column-possible': { status: 409, title: 'The LMS takes no column for this assignment' },
  'launch-expired': { status: 410, title: 'Start again from your course in the LMS' },
  'platform-failed': { status: 424, title: 'The LMS refused, or did not answer' },
  'link-expired': { status: 410, title: 'This link was already used or has expired' },
  'body-too-large': { status: 413, title: 'The request is too large' },
  'storage-full': {
    status: 413,
    title: 'This account has used its storage. Class work is still taken',
  },
  'zip-too-large': { status: 413, title: 'The zip holds too much' },
  'invalid-course': { status: 422, title: 'The files do not make a course' },
  'check-failed': { status: 422, title: 'The exercise does not pass its check' },
  'roster-too-large': {
    status: 413,
    title: 'A roster holds at most 10,000 rows and 5 MB, or 20 MB once inflated',
  },
  'roster-unreadable': {
    status: 422,
    title: 'The file is damaged, locked or of another format. Save it as CSV or xlsx',
  },
  'roster-without-header': {
    status: 422,
    title: 'No header names a column such as Name, Student or Nom. Add one, in a CSV or xlsx file',
  },
  'roster-open-quote': { status: 422, title: 'A quotation mark is never closed' },
  'idempotency-key-reused': { status: 422, title: 'This key was used for another submission' },
  'too-many-attempts': { status: 429, title: 'Too many wrong passwords. Wait a moment' },
  'too-many-codes': { status: 429, title: 'Too many wrong access codes. Wait a moment' },
  'too-many-replies': { status: 429, title: 'Ten of your messages already await an answer' },
  'daily-cap-reached': { status: 429, title: "You have asked all of today's live questions" },
  'too-many-waiting': { status: 429, title: 'Too many of your jobs are waiting to be graded' },
  'too-much-mail': { status: 429, title: 'Too much mail has been asked for. Wait an hour' },
  'too-many-submissions': { status: 429, title: 'You have submitted too often. Wait a minute' },
  'too-many-changes': { status: 429, title: 'You have made too many changes. Wait a minute' },
  'visitor-limit': { status: 429, title: 'Visitors have run too much. Wait, or sign in' },
  'internal-error': { status: 500, title: 'The server failed, through no fault of yours' },
  'queue-full': { status: 503, title: 'Too many jobs are waiting. Submissions are still taken' },
  'too-many-sign-ins': { status: 503, title: 'Too many passwords are waiting to be checked' },
  'no-workers': { status: 503, title: 'No worker is running. Submissions are still taken' },
  'storage-failed': { status: 507, title: "The server's disk is full or read-only" },
} as const;
export type ProblemCode = keyof typeof PROBLEMS;

/** What some problems say besides their code. */
const particularsSchema = z.object({
  /** With `marks-would-change`. */
  marks: markChangesSchema.optional(),
  /** With `has-marks`: those that can't leave their assignment. */
  exercises: z.array(titledSchema.partial({ slug: true })).optional(),
  /** With `last-owner`, on deleting an account: the classes and courses that need another. */
  owned: z.array(textSchema).optional(),
});
export type Particulars = z.infer<typeof particularsSchema>;

/** RFC 9457 problem details. */
export const problemSchema = particularsSchema.extend({
  type: z.string(),
  title: z.string(),
  status: z.int(),
  code: z.enum(Object.keys(PROBLEMS) as ProblemCode[]),
  detail: z.string().optional(),
  /** Finds the request in the server's log. */
  requestId: z.string(),
});
export type ProblemDetails = z.infer<typeof problemSchema>;
