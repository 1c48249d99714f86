// The manual's tables of limits, with the figures that the code enforces.
import { ANSWER_LIMITS } from '../../grader/schemas/answer.ts';
import { FILE_LIMITS } from '../../grader/schemas/content-files.ts';
import { MOST_LINKS } from '../../grader/schemas/links.ts';
import { MAX_NAME_LENGTH } from '../../server/contract/accounts.ts';
import { MAX_ATTEMPTS, MAX_EXTRA_COLUMNS } from '../../server/contract/assignments.ts';
import { MAX_COMMENT_LENGTH } from '../../server/contract/comments.ts';
import {
  MAX_ACCESS_CODE_LENGTH,
  MAX_MINUTES,
  MAX_TIME_FACTOR,
} from '../../server/contract/exam-rules.ts';
import { MAX_POINTS } from '../../server/contract/points.ts';
import { ROSTER_LIMITS } from '../../server/contract/rosters.ts';
import { MAX_ITEM_LENGTH, MAX_RUBRIC_ITEMS } from '../../server/contract/rubrics.ts';
import { ZIP_LIMITS } from '../../server/contract/studio-courses.ts';
import { HEADER_REACH } from '../../server/classes/rosters/reader/header.ts';
import { PASSWORD_LENGTH } from '../../server/contract/accounts.ts';
import { MAX_QUESTION_LENGTH } from '../../server/contract/try-it.ts';
import { ALLOWANCE } from '../../server/base/allowance-limits.ts';
import { VISITOR_LIMITS } from '../../server/work/visitors/visitor-limit.ts';

const count = (amount: number, unit = '') => `${amount.toLocaleString('en')} ${unit}`.trim();

const answer = {
  'Files in an answer': count(ANSWER_LIMITS.files),
  'Their size, in all': count(ANSWER_LIMITS.bytes / 1024, 'kB'),
  'The path of one': `${ANSWER_LIMITS.pathChars} characters and ${ANSWER_LIMITS.depth} levels, of letters, digits and \`_$@+.-\``,
};

export const LIMITS: Record<string, Record<string, string>> = {
  answer,
  learner: {
    ...answer,
    'Submissions and other changes, outside class work': count(
      ALLOWANCE.changesInAMinute,
      'a minute',
    ),
    'All that you store, such as submissions and drafts': `${ALLOWANCE.storageMb} MB, unless the site sets another figure`,
    'Runs before you sign in': count(VISITOR_LIMITS.runsInAMinute, 'a minute from one address'),
    'A question to a live model': count(MAX_QUESTION_LENGTH, 'characters'),
    'Your display name': count(MAX_NAME_LENGTH, 'characters'),
    'Your password': `${PASSWORD_LENGTH.min} to ${PASSWORD_LENGTH.max} characters`,
  },
  exercise: {
    'One file': count(FILE_LIMITS.fileKb / 1024, 'MB'),
    'One exercise': count(FILE_LIMITS.exerciseKb / 1024, 'MB'),
    'Files in an exercise': count(FILE_LIMITS.files),
    'Links to them that are read in one statement': count(MOST_LINKS),
    'Depth of a path inside the exercise': count(FILE_LIMITS.depth),
  },
  zip: {
    'The zip': count(ZIP_LIMITS.bytes / 1024 ** 2, 'MB'),
    'Its files, unpacked': count(ZIP_LIMITS.inflatedBytes / 1024 ** 2, 'MB'),
    'Lessons and other text outside the exercises': count(ZIP_LIMITS.ownBytes / 1024 ** 2, 'MB'),
    'Its entries': count(ZIP_LIMITS.files),
  },
  assignment: {
    'Points for an exercise or a rubric': count(MAX_POINTS),
    'Attempts for an exercise': count(MAX_ATTEMPTS),
    'Columns with no exercise': count(MAX_EXTRA_COLUMNS),
    'Items in a rubric': `${MAX_RUBRIC_ITEMS}, of ${MAX_ITEM_LENGTH} characters each`,
    'A name or a title': count(MAX_NAME_LENGTH, 'characters'),
    'A comment or a reason': count(MAX_COMMENT_LENGTH, 'characters'),
    'An exam’s duration, and the time added to it': count(MAX_MINUTES, 'minutes each'),
    'A time factor': `1 to ${MAX_TIME_FACTOR}`,
    'An access code': count(MAX_ACCESS_CODE_LENGTH, 'characters'),
  },
  roster: {
    'The file': `${ROSTER_LIMITS.fileBytes / 1e6} MB, and ${ROSTER_LIMITS.inflatedBytes / 1e6} MB once unpacked`,
    'Rows under the header': count(ROSTER_LIMITS.rows),
    'The position of the header': `The first ${HEADER_REACH} rows that aren’t blank`,
    'A name, an address or an identifier': count(ROSTER_LIMITS.cellLength, 'characters'),
  },
};
