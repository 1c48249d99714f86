// Apart from the checks, so that the command line's help can name a default without loading them.
export const ALLOWANCE = {
  storageMb: 200,
  /** Submissions are among them. Runs and saved drafts are not. */
  changesInAMinute: 600,
  /** Of both, for instructors and admins: a course's pictures are in every version of it. */
  factorForStaff: 10,
  /** Drafts go on being saved for a while after all else is refused. */
  shareForDrafts: 1.1,
  /** To one assigned exercise, beyond its attempt limit: code that doesn't compile spends no attempt. */
  spareForClassWork: 100,
};
