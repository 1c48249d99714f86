export const similarity = {
  compare: 'Compare the answers',
  compareAgain: 'Compare again',
  download: 'Download the attempts',
  evidence:
    'Similar code is a reason to look, and proves nothing. No mark changes, and learners see none of this.',
  notCompared: 'Not compared yet.',
  running: 'Comparing. Grading goes first, and you can leave this page.',
  retrying:
    'The comparison failed, and will be tried again. An admin can see why under Server status.',
  answers_one: '{{count, number}} answer compared',
  answers_other: '{{count, number}} answers compared',
  earlier_one: '{{count, number}} more from earlier classes',
  earlier_other: '{{count, number}} more from earlier classes',
  changed_one:
    '{{count, number}} learner’s answer is new or has changed since. Compare again to take it into account.',
  changed_other:
    '{{count, number}} learners’ answers are new or have changed since. Compare again to take them into account.',
  tooShort: 'Too short to judge',
  tooShortText:
    'Without the starter and what most of the class wrote, most answers have under five lines or so left. Honest answers can be the same here.',
  short_one: '{{count, number}} answer has too little code of its own to be judged.',
  short_other: '{{count, number}} answers have too little code of their own to be judged.',
  unparsed: 'Left out, because the code could not be parsed: {{names}}.',
  groups: 'Groups',
  group: 'A group of {{size, number}}',
  pairs: 'Pairs',
  noPair: 'No pair stands out.',
  shared: 'Shared',
  learner: 'Learner',
  other: 'Similar to',
  percent: '{{score, number(style: percent)}}',
  open: '{{score, number(style: percent)}}: see {{a}} and {{b}} side by side',
  reference: 'The reference solution',
  unnamed: 'A learner of an earlier class',
  pair: '{{a}} · {{b}}',
  pairText:
    '{{exercise}}: they share {{score, number(style: percent)}} of their structure, leaving aside the starter and what most of the class wrote.',
  matches: 'Matching passages',
  match: 'Lines {{a}} and {{b}}',
  first: 'Sent first',
  unreleased: 'Only an owner of the class can read the reference until it is released.',
  withheld: 'Only the staff of that earlier class can read this answer.',
};
