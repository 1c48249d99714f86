import type { StopReason } from '../../../server/contract/index.ts';

export const lms = {
  title: 'LMS',
  text: 'Connect Moodle, Canvas or another LTI 1.3 platform. It then brings accounts and rosters, and gets the marks.',
  retrying: 'The last try failed, and will be repeated: {{error}}',
  opensAccount: 'You can open this account from your courses at {{issuers}}.',

  byUrl: {
    title: 'Register with one URL',
    text: 'Paste the URL where your LMS asks for a tool’s registration URL. Whoever has it can register a platform, so keep it to yourself.',
    action: 'Make a registration URL',
    label: 'Registration URL',
    help: 'It works once, until {{date, datetime(dateStyle: long; timeStyle: short)}}. Making another cancels it.',
  },
  byHand: {
    title: 'Register by hand',
    text: 'Give your LMS these addresses, then enter here what it gives you.',
    action: 'Add a platform',
  },
  addresses: {
    launch: 'Tool and redirect URL',
    login: 'Login URL',
    keys: 'Public keys',
    canvas: 'JSON for Canvas',
  },
  fields: {
    issuer: 'Issuer',
    issuerHelp: 'Exactly as the platform writes it. Moodle calls it the platform ID.',
    sameLms: 'It is the same LMS: give the new issuer the old one’s accounts and classes',
    clientId: 'Client id',
    deploymentIds: 'Deployment ids',
    deploymentIdsHelp: 'With commas between. Leave it empty to accept any.',
    authUrl: 'Authentication URL',
    tokenUrl: 'Access token URL',
    jwksUrl: 'Public keyset URL',
    serviceOrigins: 'Other addresses',
    serviceOriginsHelp:
      'Toolsmith calls only the sites named here. For a hosted Canvas, add your school’s, such as https://school.instructure.com.',
    audience: 'Token audience',
    audienceHelp: 'Leave it empty unless the platform gives one.',
    notUrl: 'Give a whole address, starting with https://',
  },
  platform: {
    title: 'Registered platform',
    any: 'Any',
    edit: 'Edit',
    remove: 'Remove',
    question: 'Remove {{issuer}}?',
    warning:
      'Its links will stop working, and it will get no more marks. Accounts, classes and marks stay here.',
  },
  key: {
    title: 'Signing key',
    text: 'Toolsmith signs what it sends to an LMS with a key made on {{time}}.',
    action: 'Replace the key',
    question: 'Replace the signing key?',
    warning: 'A platform that reads the public keys from their URL takes up the new key by itself.',
  },

  launch: {
    welcome: 'Welcome, {{name}}',
    welcomeText:
      'Your LMS has made you a Toolsmith account. It needs no password: come in from your course.',
    continue: 'Continue with this account',
    classText: 'This course has no class in Toolsmith yet.',
    newClass: 'Make a new class',
    createClass: 'Create the class',
    ownClass: 'Link a class of yours',
    ownClassText: 'It will get this course’s learners, and send it their marks.',
    class: 'Class',
    linkClass: 'Link the class',
    copyTitle: 'Copy “{{name}}”',
    copyText:
      'The course’s links were made for that class. A copy has its assignments on new dates, and none of its learners.',
    assignmentTitle: 'Choose an assignment',
    assignmentText:
      'The link in your course will open it, and its marks will go to your gradebook there.',
    choose: 'Choose',
    chooseThis: 'Choose {{title}}',
    worth_one: '{{count, number}} point, due',
    worth_other: '{{count, number}} points, due',
    returnTitle: 'Your choice is on its way',
    returnText: 'Close this window, and finish adding the link in your LMS.',
    overTitle: 'This launch is over',
    stopTitle: 'Nothing to open here',
    stops: {
      'no-role':
        'Your LMS doesn’t list you as a learner, an assistant or an instructor of a course. Ask your instructor to check your role.',
      'no-class': 'An instructor of this course has to open Toolsmith from it first.',
      'no-assignment':
        'This link has no assignment yet. An instructor has to follow it once, and choose one.',
      'not-staff': 'Only the staff of the course can add a link.',
      archived: 'The class of this course is archived, and takes no new learners.',
      removed: 'You were removed from this class. Ask your instructor to restore you.',
      'other-account':
        'Your place in this class belongs to another account. If it is yours, link it below. If not, tell your instructor.',
    } satisfies Record<StopReason, string>,
  },
  move: {
    title: 'Did you have an account here already?',
    text: 'Sign in to it, and your LMS will open that one instead. Your classes and work go with you.',
    start: 'Sign in to my other account',
    question: 'Link your LMS to this account?',
    explanation:
      'The classes and work of {{name}} move to {{email}}, and the account that the LMS made is deleted.',
    warning:
      'Whoever opens the LMS as {{name}} will then be signed in to this account. Go on only if that is you.',
    action: 'Link the accounts',
  },

  course: {
    title: 'Course in the LMS',
    course: 'Course',
    read: 'Roster last read',
    never: 'Not yet',
    noRoster: 'The LMS doesn’t share it. Learners join at their first launch.',
    sync: 'Read the roster now',
    unlink: 'Unlink',
    question: 'Unlink this class from “{{title}}”?',
    warning:
      'No more marks will be sent. The class keeps its learners and marks. The next instructor to come from the course gives it a class again.',
  },
  marks: {
    summary:
      'Marks for the LMS: {{sent, number}} sent, {{waiting, number}} waiting, {{refused, number}} refused.',
    unknown_one: '{{count, number}} mark belongs to a learner who is not in the LMS’s course.',
    unknown_other: '{{count, number}} marks belong to learners who are not in the LMS’s course.',
    noColumn_one: '{{count, number}} assignment has no column there.',
    noColumn_other: '{{count, number}} assignments have no column there.',
    withheld_one: '{{count, number}} assignment awaits the release of its results.',
    withheld_other: '{{count, number}} assignments await the release of their results.',
    details: 'Details',
    title: 'Marks for “{{title}}”',
    states: {
      sending: '{{sent, number}} sent, {{waiting, number}} waiting, {{refused, number}} refused.',
      withheld: 'Nothing is sent until you release its results.',
      'no-column':
        'It has no column in the LMS’s gradebook. Adding it to the course as a graded link makes one.',
    },
    unsent: 'Unsent marks of {{title}}',
    learner: 'Learner',
    mark: 'Mark',
    state: 'State',
    waiting: 'Waiting',
    refusedFor: 'Refused: {{reason}}',
    resend: 'Send these again',
    resendAll: 'Send all again',
    addColumn: 'Add a column with no link',
  },
};
