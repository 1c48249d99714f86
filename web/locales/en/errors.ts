import type { ProblemCode } from '../../../server/contract/index.ts';

/** By the code of a problem or, in capitals, of one of better-auth's errors. */
export const errors = {
  'invalid-request': 'Some of what was sent is not valid. Check it and try again.',
  'deadline-too-early': 'A deadline must follow the opening, and an extension the deadline.',
  'time-skipped': 'The clocks go forward that night and skip this time. Choose another.',
  'sign-in-required': 'Your session has ended. Sign in again.',
  'account-changed': 'Another account has signed in on this browser, so nothing was done.',
  forbidden: 'Your role does not allow this.',
  'wrong-password': 'The password is wrong.',
  'too-many-attempts': 'Too many wrong passwords. Wait a minute, then try again.',
  'session-required': 'An API token cannot do this. Sign in.',
  'too-many-tokens': 'You have as many tokens as an account can. Revoke one first.',
  'sign-in-again': 'To show that it is you, sign out and in again. Then do this within an hour.',
  'account-disabled': 'An admin has disabled this account.',
  'passwords-off': 'This site takes no passwords. Sign in with your school’s account.',
  'sso-failed':
    'The sign-in was cancelled, took too long or failed. Try again. If it keeps failing, tell an admin: the server’s log has the reason.',
  'sso-no-address': 'Your school gave this site no e-mail address for you. Tell an admin.',
  'sso-domain': 'This site takes only your school’s own, verified addresses. Use that account.',
  'sso-not-invited':
    'The address of this account has no invitation. Ask your instructor or an admin for one.',
  'sso-address-taken':
    'An account here already has your address. Sign in to it as you did before, then link the two under Account settings.',
  'sso-already-linked': 'One of these two accounts is already linked to another. Ask an admin.',
  'sso-not-linked': 'First link your own account to single sign-on, under Account settings.',
  'foreign-origin':
    'The server does not know this address. Its operator must set it with --public-url.',
  'leaderboard-off': 'This leaderboard is turned off.',
  'not-found': 'This no longer exists.',
  'no-hints-left': 'Every hint is already open.',
  'version-outdated':
    'This exercise has just changed. Your code is kept: read the statement again, then retry.',
  'email-taken': 'An account already has this e-mail address.',
  'last-admin': 'The site needs at least one active admin.',
  'results-awaited':
    'Some of your work is waiting for an exam’s results. You can do this once they are released.',
  'last-owner': 'A class or a course must keep an owner. Make someone else an owner first.',
  'not-an-instructor': 'An admin must first make this person an instructor.',
  'not-started': 'Start the exam first, from the page of your class.',
  'not-open': 'This assignment is not open.',
  'wrong-access-code': 'That is not the access code.',
  'too-many-codes': 'Too many wrong codes. Wait a minute, then try again.',
  'not-your-answers':
    'This assignment has an exercise from someone else’s course. To release its answers, ask that course’s owner to make you an editor.',
  'switched-off': 'This is switched off for your assignment.',
  'minutes-out-of-range': 'You can take back only minutes that were added, and add 10,080 in all.',
  'cannot-assign':
    'An assignment has an exercise that is withdrawn, or in a private course that you don’t edit.',
  'no-attempts-left': 'You have no attempt left. Your code is kept, and you can still run it.',
  'has-marks':
    'An exercise that has submissions, marks or comments stays in its assignment, even if they are a removed learner’s. To take it out of the marks, edit the assignment and set it to 0 points.',
  'rubric-in-use':
    'Learners are already marked by this rubric. To take it out of the marks, set it to 0 points.',
  'work-held': 'Another marker has this work open, so nothing was saved.',
  'cannot-reply': 'You can’t reply now: the results are not released, or the class is archived.',
  'too-many-replies': 'Ten of your messages about this already await an answer.',
  'marks-would-change': 'This would change marks, so nothing was saved.',
  'no-mail': 'This site sends no mail, or none to this address.',
  'too-much-mail':
    'Several mails were asked for already. Look for them, in the spam folder too, or try again later.',
  'link-for-another': 'This link is for another account. Sign out, then open it again.',
  'class-archived': 'This class is archived. Restore it first.',
  'class-not-empty':
    'This class has learners, or the work of learners who were removed, so it can’t be deleted. Archive it instead.',
  'removed-from-class': 'You were removed from this class. Ask its staff to restore you.',
  'own-marks':
    'This row has your account or your address, and nobody marks themselves. Ask another member of the staff.',
  'is-a-learner': 'This person is a learner of the class.',
  'on-staff': 'This person is on the staff. Remove them from it first, under Settings.',
  'row-claimed': 'An account has already claimed this row.',
  'already-on-roster':
    'This account is already on the class’s roster, so this link is someone else’s.',
  'staff-cannot-claim': 'You are on this class’s staff. The link still works for its learner.',
  'roster-too-large':
    'A roster holds at most 10,000 rows and 5 MB (20 MB once a workbook is inflated).',
  'roster-unreadable':
    'This file is damaged, has a password or is of another format. Save it as CSV or xlsx.',
  'roster-without-header':
    'No column of names was found. The file must be a CSV or xlsx with a header such as Name, or First name and Last name.',
  'roster-open-quote':
    'A quotation mark in this file is never closed. Close or remove it, then try again.',
  'https-required': 'The platform’s addresses must start with https, as this site’s does.',
  'platform-exists': 'A platform with this issuer and client id is already registered.',
  'issuer-in-use':
    'People have signed in through the old issuer, and the new one would get their accounts. If it is the same LMS, tick the box below. If not, add it as a platform of its own.',
  'class-not-linkable': 'This class is archived, or already has a course in an LMS.',
  'cannot-move-account':
    'Only an account that an LMS made, with no password and no course of its own, can move into another.',
  'lms-already-linked':
    'The LMS already opens this account for someone else, so the two can’t be joined.',
  'no-column-possible':
    'The LMS takes no column for this assignment. It must be worth some points.',
  'launch-expired': 'Start again from your course in the LMS.',
  'platform-failed': 'The LMS refused, or didn’t answer. Try again in a moment.',
  'link-expired': 'This link was already used or has expired. Ask for a new one.',
  'body-too-large': 'This is too large to send.',
  'idempotency-key-reused': 'This was already submitted with other code. Reload the page.',
  'no-live-model': 'This site has no live model. Choose a scripted question.',
  'daily-cap-reached':
    'You have asked all of today’s live questions. More come at midnight UTC, and scripted ones have no limit.',
  'internal-error': 'The server failed, through no fault of yours. Try again.',
  'zip-unreadable': 'This file is not a zip, or it is damaged or encrypted.',
  'zip-unsafe-path': 'This zip has a path that leads outside it, so nothing was imported.',
  'zip-too-large': 'This zip unpacks to more than the limit, or to more than it declares.',
  'invalid-course': 'These files do not make a course, so nothing was imported.',
  'slug-taken': 'This slug is already in use. Choose another.',
  'edit-conflict':
    'Someone else changed this in the meantime, so your change was not made. Look at theirs, then try again.',
  'still-published': 'Unpublish the exercise before you delete it.',
  'check-failed': 'The exercise does not pass its check.',
  'regrade-conflict': 'The exercise or its regrade has changed in the meantime.',
  'too-many-waiting': 'You have too much waiting to be graded. Try again in a moment.',
  'too-many-submissions': 'You have submitted too often. Wait a minute; your code is kept.',
  'too-many-changes': 'You have made too many changes. Wait a minute.',
  'storage-full':
    'Your account has used all its storage. You can still run your code and hand in class work. Ask an admin for more.',
  'visitor-limit': 'Visitors can only run so often. Wait a moment, or sign in.',
  'queue-full': 'The server is busy. Try again in a moment; you can still submit.',
  'too-many-sign-ins': 'Very many people are signing in. Try again in a moment.',
  'no-workers': 'No grader is running. Try again in a moment; you can still submit.',
  'storage-failed':
    'The server’s disk is full or read-only, so this was not stored. Your code is kept in this browser. Tell your instructor or an admin, then try again.',
  ACCOUNT_DISABLED: 'An admin has disabled this account.',
  INVITATION_REQUIRED: 'Sign-up is by invitation. Ask your instructor or an admin for a link.',
  INVALID_NAME: 'Enter a name, on one line.',
  INVALID_EMAIL: 'Enter an address such as name@example.org.',
  INVALID_EMAIL_OR_PASSWORD: 'The e-mail address or the password is wrong.',
  USER_ALREADY_EXISTS_USE_ANOTHER_EMAIL:
    'This e-mail address already has an account. Sign in instead.',
  tooManyRequests: 'Too many tries. Wait a moment, then try again.',
  unreachable: 'The server can’t be reached. Check your connection and try again.',
  unexpected: 'Something went wrong. Try again.',
} satisfies Record<ProblemCode, string> & Record<string, string>;
