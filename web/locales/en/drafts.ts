export const drafts = {
  statuses: {
    saved: 'Saved',
    saving: 'Saving…',
    visitor: 'In this browser',
    offline: 'Offline',
    'disk-full': 'In this browser',
    'signed-out': 'Signed out',
    refused: 'In this browser',
  },
  troubles: {
    offline:
      'The server can’t be reached. What you type is kept in this browser, and saved when the connection returns.',
    'disk-full':
      'The server’s disk is full or read-only. What you type is kept in this browser until it can be saved. Tell your instructor or an admin.',
    'signed-out':
      'Your session has ended. Your code is kept in this browser until you sign in again.',
    refused:
      'Your code is kept in this browser only: it is over 256 kB, your account’s storage is full, or the exercise is no longer open to you.',
  },
  atRisk: 'This browser refuses to store your code. Copy it before you leave the page.',
  replaced: 'Your code was replaced. What you had written is in the history.',
  removed: '{{path}} was deleted. It is still in the history.',
  undo: 'Undo',
  conflict: 'You have another draft of this exercise, written elsewhere. Both are kept.',
  compare: 'Compare',
  conflictTitle: 'Which draft do you want to go on with?',
  conflictText: 'The other one goes to the history, where you can get it back.',
  choose: {
    shown: 'Keep this one',
    rival: 'Switch to this one',
  },
  inEditor: 'In the editor now',
  otherDraft: 'Saved {{at, datetime(dateStyle: medium; timeStyle: short)}}',
  awaitsSignIn:
    'You are signed out. If you have worked on this exercise, sign in to get your code back.',
  ended: 'Your session has ended',
  endedText: 'What you typed is kept in this browser. Sign in again to get it back.',
  mine: 'Yours',
  theirs: 'Theirs',
  stranded:
    'You typed this for something that has since been deleted or closed to you. It is kept in this browser.',
  forms: {
    keptUntilSaved: 'Kept in this browser until you save.',
    discardChanges: 'Discard your changes',
    overtaken: 'Someone else has changed this too. Saving takes your text, and sets theirs aside.',
    atRisk: 'This browser refuses to store what you type. Save it before you leave the page.',
  },
  copies: {
    title: 'Set aside',
    copy: 'Copy',
    forget: 'Delete these copies',
    now: 'Now',
    same: 'This copy is the same as the present text.',
    reasons: {
      conflict: 'Text not chosen',
      reset: 'Text discarded',
      restore: 'Before a restore',
      deleted: 'Deleted exercise',
    },
  },
};
