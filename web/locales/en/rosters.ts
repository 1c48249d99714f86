import { IDENTIFIER_HEADERS, ROW_CAUSES } from '../../../server/contract/index.ts';
import { members } from './members.ts';

export const rosters = {
  title: 'Roster',
  text: 'Import a CSV or xlsx file from Excel, Google Sheets, Canvas or Moodle. You see a preview before anything is saved.',
  choose: 'Import a roster',
  preview: 'Preview of {{file}}',
  notSaved: 'Nothing is saved yet.',
  ignoredSheets: 'Only the first roster of this workbook is read, and not: {{sheets}}.',
  noRows: 'This file has a header, but no learners',
  badRows_one: 'One row has a problem and will be left out. You can fix it and import again.',
  badRows_other:
    '{{count}} rows have a problem and will be left out. You can fix them and import again.',
  upToDate: 'Importing this file would change nothing.',
  confirm_one: 'Import {{count}} learner',
  confirm_other: 'Import {{count}} learners',
  imported_one: '{{count}} learner imported.',
  imported_other: '{{count}} learners imported.',
  rows: 'Rows of the file',
  row: 'Row',
  learner: 'Learner',
  outcome: 'Outcome',
  tally: '{{outcome}}: {{total}}',
  was: 'Was {{name}}.',
  mayBe: 'May be the same person as {{name}}.',
  twinRows_one: 'One learner may be listed twice. After the import, you can merge their two rows.',
  twinRows_other:
    '{{count}} learners may be listed twice. After the import, you can merge their rows.',
  mapping: {
    columns: 'What each column holds',
    header: 'Header',
    noHeader: 'None: the first row is a learner',
    row: 'Row {{row}}: {{text}}',
    column: 'Column {{number}}',
    showAll: 'Show every column',
    noNames: 'Choose the column that holds the names, or the two that hold first and last names.',
    doubtful: 'Not read, but may hold an identifier, an address or part of a name: {{columns}}',
    fields: {
      none: 'Not read',
      name: 'Full name',
      email: 'E-mail address',
      ...IDENTIFIER_HEADERS,
      id: 'Another ID',
      role: 'Role',
    },
    roles: 'Which roles are learners',
    takenFor: { unknown: 'Choose…', learner: 'Import', staff: 'Skip' },
  },
  outcomes: {
    bad: 'Problem',
    skipped: 'Skipped',
    added: 'New',
    updated: 'Updated',
    restored: 'Restored',
    unchanged: 'Unchanged',
  },
  causes: ROW_CAUSES,
  links: {
    waiting_one: '{{count}} learner has yet to claim their row.',
    waiting_other: '{{count}} learners have yet to claim their row.',
    waitingInLms_one: '{{count}} learner has yet to join.',
    waitingInLms_other: '{{count}} learners have yet to join.',
    helpInLms:
      'They join when they first open Toolsmith from your LMS, so there is nothing to send. Only someone who is not in the LMS needs the link on their row.',
    help: 'Send each their one-time link, by mail merge for example. Downloading again cancels no link.',
    download: 'Download links',
    reissueAll: 'Reissue all links',
    reissueAllText: 'Every link given out so far stops working, and you download new ones.',
    reissue: 'Reissue',
    one: 'New link',
    oneFor: 'New link for {{name}}',
    oneText: 'This learner’s earlier links stop working.',
    detachText:
      'An account has claimed this row. If you go on, that account leaves the class with its attempts. Whoever opens the new link gets the row, with its extensions, overrides and comments.',
    detach: 'Detach the account',
  },
  members,
  claim: {
    title: 'Join {{className}}',
    text: 'This link is for {{name}}, and works once. If that isn’t you, close this page.',
    as: 'You are signed in as {{name}} ({{email}}).',
    join: 'Join the class',
    create: 'Create account and join',
    haveAccount: 'I already have an account',
  },
  export: {
    title: 'Export marks',
    format: 'Format',
    download: 'Download marks',
    formats: {
      csv: 'CSV',
      semicolon: 'CSV for French Excel (semicolons)',
      moodleEmail: 'Moodle, by e-mail address',
      moodleId: 'Moodle, by ID number',
      canvas: 'Canvas',
    },
    help: {
      csv: 'A column for each exercise and each assignment, then the total.',
      moodle:
        'In Moodle, open Grades, then Import, and map the learners by that column. One learner that it doesn’t know makes it refuse the whole file.',
      canvas:
        'In Canvas, open Grades, then Import. The file also sets what each assignment is out of.',
    },
    scale: 'Scores',
    scales: { points: 'Points', percent: 'Percentages, out of 100' },
    missing: 'Where there is no score',
    missings: {
      empty: 'Leave the cell empty',
      'zero-if-due': 'Write 0 after the deadline',
      zero: 'Write 0, even before the deadline',
    },
    filtered: 'Keep to the gradebook’s filter and search',
    rosterOnly: 'Leave out learners who are on no roster',
    holds_one: 'The file has {{learners}} and {{count}} assignment.',
    holds_other: 'The file has {{learners}} and {{count}} assignments.',
    withheld: 'Results not released yet, and left out: {{names}}',
    unmarked:
      'Some work is still to be marked by its rubric, so these marks are not final: {{names}}',
    shownEarly: 'The LMS may show learners these marks, which you have not released: {{names}}',
    unopened: 'Not open yet, and left out: {{names}}',
    renamed: 'Renamed in the file, so that no column is dropped or taken for another: {{names}}',
    leftOut_one:
      'One learner is left out, because the LMS could not find them or could give their marks to someone else: {{names}}',
    leftOut_other:
      '{{count}} learners are left out, because the LMS could not find them or could give their marks to someone else: {{names}}',
    aboveMaximum_one:
      'Moodle refuses the whole file if a mark is above the maximum, which is 100 by default. Raise it, or choose percentages, for: {{names}}',
    aboveMaximum_other:
      'Moodle refuses the whole file if a mark is above the maximum, which is 100 by default. Raise it, or choose percentages, for {{count}} assignments: {{names}}',
    ownAddress_one:
      'Moodle refuses the whole file if it doesn’t know an address. One learner typed their own, and is on no roster: {{names}}',
    ownAddress_other:
      'Moodle refuses the whole file if it doesn’t know an address. {{count}} learners typed their own, and are on no roster: {{names}}',
    foundByName_one: 'One learner has no identifier, so Canvas must go by name: {{names}}',
    foundByName_other:
      '{{count}} learners have no identifier, so Canvas must go by name: {{names}}',
    publishedEarly_one:
      'Canvas publishes the assignments that it creates. This one isn’t open yet: {{names}}',
    publishedEarly_other:
      'Canvas publishes the assignments that it creates. These aren’t open yet: {{names}}',
    erasingCells_one: 'One cell is empty. It erases any mark that the LMS already has there.',
    erasingCells_other:
      '{{count, number}} cells are empty. Each erases any mark that the LMS already has there.',
  },
};
