-- Sample data, made by npm run dump-release. Never edit it.
pragma foreign_keys = off;
pragma user_version = 28;
begin;
CREATE TABLE users (
  id text primary key,
  name text not null,
  email text not null unique,
  emailVerified integer not null default 0,
  image text,
  role text not null default 'learner' check (role in ('learner', 'instructor', 'admin')),
  disabled integer not null default 0,
  createdAt text not null,
  updatedAt text not null
, timeZone text, onLeaderboards integer not null default 1, signUpUnfinished integer not null default 0, language text, mailNotices integer not null default 1) strict;
CREATE TABLE credentials (
  id text primary key,
  userId text not null references users on delete cascade,
  providerId text not null,
  accountId text not null,
  password text,
  accessToken text,
  accessTokenExpiresAt text,
  refreshToken text,
  refreshTokenExpiresAt text,
  idToken text,
  scope text,
  createdAt text not null,
  updatedAt text not null,
  unique (userId, providerId)
) strict;
CREATE TABLE sessions (
  id text primary key,
  userId text not null references users on delete cascade,
  token text not null unique,
  ipAddress text,
  userAgent text,
  expiresAt text not null,
  createdAt text not null,
  updatedAt text not null
) strict;
CREATE TABLE verifications (
  id text primary key,
  identifier text not null,
  value text not null,
  expiresAt text not null,
  createdAt text not null,
  updatedAt text not null
) strict;
CREATE TABLE links (
  tokenHash text primary key,
  purpose text not null,
  role text,
  email text,
  userId text references users on delete cascade,
  expiresAt text not null
, memberId integer references classMembers on delete cascade, issuerId text references users on delete cascade, mailedTo text, mailedHash text) strict;
CREATE TABLE site (
  id integer primary key check (id = 1),
  url text not null default '',
  signUp text not null default 'open'
, demo integer not null default 0, visitorsCanTry integer not null default 1
  check (visitorsCanTry in (0, 1)), leaderboards text not null default 'public'
  check (leaderboards in ('public', 'signed-in', 'off')), ssoIssuer text, ssoName text, ssoDomains text not null default '', passwords integer not null default 1, hasMail integer not null default 0) strict;
CREATE TABLE auditEvents (
  id integer primary key,
  at text not null,
  actor text,
  action text not null,
  details text not null
, address text) strict;
CREATE TABLE courses (
  id integer primary key,
  slug text not null unique,
  origin text not null,
  title text not null,
  summary text,
  private integer not null default 0,
  archived integer not null default 0
, outlineOrigin text not null default 'folder', ownFiles text not null default '{}', languages text) strict;
CREATE TABLE courseMembers (
  courseId integer not null references courses,
  userId text not null references users on delete cascade,
  role text not null check (role in ('learner', 'editor', 'owner')),
  primary key (courseId, userId)
) strict;
CREATE TABLE chapters (
  id integer primary key,
  courseId integer not null references courses,
  slug text not null,
  origin text not null,
  position integer not null,
  title text not null,
  lesson text,
  unique (courseId, slug)
) strict;
CREATE TABLE exercises (
  id integer primary key,
  courseId integer not null references courses,
  slug text not null,
  chapterId integer references chapters on delete set null,
  position integer not null,
  folderVersionId integer references versions,
  studioVersionId integer references versions,
  versionId integer as (coalesce(studioVersionId, folderVersionId)),
  solverCount integer not null default 0,
  unique (courseId, slug)
) strict;
CREATE TABLE versions (
  id integer primary key,
  exerciseId integer not null references exercises,
  hash text not null,
  createdAt text not null,
  replacedAt text,
  manifest text not null,
  bundle text not null, publisherId text references users on delete set null,
  unique (exerciseId, hash)
) strict;
CREATE TABLE openedHints (
  userId text not null references users on delete cascade,
  exerciseId integer not null references exercises,
  position integer not null,
  openedAt text not null,
  primary key (userId, exerciseId, position)
) strict, without rowid;
CREATE TABLE submissions (
  id text primary key,
  userId text not null references users on delete cascade,
  exerciseId integer not null references exercises,
  versionId integer not null references versions,
  gradingId integer references gradings,
  idempotencyKey text,
  receivedAt text not null,
  code text not null
, files text, seed integer, automatic integer not null default 0, withheldBy integer references assignments on delete set null, released integer not null default 0, visibleVerdict text, excess text) strict;
CREATE TABLE gradings (
  id integer primary key,
  submissionId text not null references submissions on delete cascade,
  versionId integer not null references versions,
  status text not null,
  gradedAt text not null,
  verdict text not null
) strict;
CREATE TABLE awards (
  id integer primary key,
  userId text not null references users on delete cascade,
  exerciseId integer not null references exercises,
  submissionId text not null references submissions,
  xp integer not null,
  reversesId integer unique references awards,
  awardedAt text not null,
  check (xp >= 0 or reversesId is not null)
) strict;
CREATE TABLE solves (
  userId text not null references users on delete cascade,
  exerciseId integer not null references exercises,
  awardId integer not null unique references awards,
  primary key (userId, exerciseId)
) strict, without rowid;
CREATE TABLE standings (
  userId text not null references users on delete cascade,
  board text not null,
  xp integer not null,
  ranked integer not null,
  reachedAt text not null,
  primary key (userId, board)
) strict, without rowid;
CREATE TABLE tallies (
  board text not null,
  xp integer not null,
  learners integer not null,
  primary key (board, xp)
) strict, without rowid;
CREATE TABLE classes (
  id integer primary key autoincrement,
  name text not null,
  timeZone text not null,
  joinToken text unique,
  archived integer not null default 0,
  createdAt text not null
, leaderboard integer not null default 1) strict;
CREATE TABLE classStaff (
  classId integer not null references classes,
  userId text not null references users on delete cascade,
  role text not null check (role in ('assistant', 'owner')), fromLms integer not null default 0,
  primary key (classId, userId)
) strict;
CREATE TABLE classMembers (
  id integer primary key autoincrement,
  classId integer not null references classes,
  userId text references users on delete set null,
  name text not null,
  email text,
  identifiers text not null default '{}',
  joinedAt text,
  removed integer not null default 0, fromRoster integer not null default 0, barred integer not null default 0, timeFactor real not null default 1,
  unique (classId, userId)
) strict;
CREATE TABLE assignments (
  id integer primary key autoincrement,
  classId integer not null references classes,
  title text not null,
  opensAt text not null,
  deadline text not null check (deadline > opensAt),
  latePenaltyPercent real,
  attemptLimit integer,
  scoring text not null,
  solutionsReleased integer not null default 0
, titleNumber integer not null default 1, results text not null default 'at-once', resultsReleased integer not null default 0, answersReleased integer not null default 0, hints integer not null default 1, tryIt integer not null default 1, earlierDrafts integer not null default 1, durationMinutes integer, accessCode text, extraMinutes integer not null default 0) strict;
CREATE TABLE assignedExercises (
  id integer primary key autoincrement,
  assignmentId integer not null references assignments on delete cascade,
  exerciseId integer references exercises,
  versionId integer references versions,
  position integer not null,
  points real not null, ownTitle text, rubric text,
  unique (assignmentId, exerciseId)
) strict;
CREATE TABLE extensions (
  assignmentId integer not null references assignments on delete cascade,
  memberId integer not null references classMembers on delete cascade,
  deadline text,
  extraAttempts integer not null, opensAt text, extraMinutes integer not null default 0,
  primary key (assignmentId, memberId)
) strict, without rowid;
CREATE TABLE attempts (
  id integer primary key,
  assignedExerciseId integer not null references assignedExercises,
  memberId integer not null references classMembers,
  submissionId text unique references submissions on delete set null,
  receivedAt text not null,
  spent integer not null default 1,
  status text,
  passedShare real not null default 0,
  failedTests text not null default '[]'
, practice integer not null default 0, passedTests text not null default '[]') strict;
CREATE TABLE overrides (
  assignedExerciseId integer not null references assignedExercises,
  memberId integer not null references classMembers,
  score real not null,
  reason text not null,
  author text not null,
  createdAt text not null, earlier text not null default '[]',
  primary key (assignedExerciseId, memberId)
) strict, without rowid;
CREATE TABLE comments (
  id integer primary key autoincrement,
  assignedExerciseId integer not null references assignedExercises,
  memberId integer not null references classMembers,
  text text not null,
  author text not null,
  createdAt text not null
, removed integer not null default 0, kind text not null default 'comment', onRelease integer not null default 0, submissionId text references submissions on delete set null, path text, line integer, learnerId text references users on delete cascade, open integer not null default 0) strict;
CREATE TABLE drafts (
  userId text not null references users on delete cascade,
  exerciseId integer not null references exercises,
  writer text not null,
  sequence integer not null,
  setAside text,
  savedAt text not null,
  seen text not null,
  code text not null, files text,
  primary key (userId, exerciseId, writer)
) strict;
CREATE TABLE liveQuestions (
  id integer primary key,
  userId text not null references users on delete cascade,
  day text not null,
  tokens integer
) strict;
CREATE TABLE studioDrafts (
  exerciseId integer primary key references exercises,
  title text not null,
  files text not null
) strict;
CREATE TABLE regrades (
  id integer primary key autoincrement,
  exerciseId integer not null references exercises,
  versionId integer not null references versions,
  status text not null,
  allowLosses integer not null default 0,
  startedAt text not null
, ownedClasses text not null default '[]') strict;
CREATE TABLE regradeItems (
  regradeId integer not null references regrades on delete cascade,
  submissionId text not null references submissions on delete cascade,
  state text not null default 'waiting',
  effect text,
  oldScore real,
  newScore real,
  oldPassed integer,
  newPassed integer,
  verdict text,
  primary key (regradeId, submissionId)
) strict;
CREATE TABLE apiTokens (
  id text primary key,
  userId text not null references users on delete cascade,
  name text not null,
  tokenHash text not null unique,
  createdAt text not null,
  expiresAt text
, scope text not null default 'full' check (scope in ('full', 'work'))) strict;
CREATE TABLE jobs (
  id integer primary key autoincrement,
  kind text not null,
  subject text not null,
  dueAt text not null,
  failures integer not null default 0,
  lastError text,
  unique (kind, subject)
) strict;
CREATE TABLE studioCopies (
  id integer primary key,
  exerciseId integer not null references exercises,
  name text not null,
  reason text not null,
  savedAt text not null,
  files text not null,
  unique (exerciseId, name)
) strict;
CREATE TABLE studioEdits (
  exerciseId integer not null references exercises on delete cascade,
  path text not null,
  userId text not null references users on delete cascade,
  primary key (exerciseId, path, userId)
) strict;
CREATE TABLE pushes (
  courseId integer not null references courses on delete cascade,
  part text not null,
  hash text not null,
  primary key (courseId, part)
) strict;
CREATE TABLE sittings (
  assignmentId integer not null references assignments on delete cascade,
  memberId integer not null references classMembers on delete cascade,
  startedAt text not null,
  savedAt text,
  primary key (assignmentId, memberId)
) strict, without rowid;
CREATE TABLE examDrafts (
  assignedExerciseId integer not null references assignedExercises on delete cascade,
  userId text not null references users on delete cascade,
  savedAt text not null,
  code text not null,
  files text,
  primary key (assignedExerciseId, userId)
) strict;
CREATE TABLE comparisons (
  assignedExerciseId integer primary key references assignedExercises on delete cascade,
  versionId integer not null references versions,
  comparedAt text not null,
  attemptIds text not null,
  answerCount integer not null,
  earlierCount integer not null,
  shortCount integer not null,
  isTooShort integer not null,
  unparsed text not null
) strict;
CREATE TABLE similarPairs (
  assignedExerciseId integer not null references comparisons on delete cascade,
  submissionId text not null references submissions on delete cascade,
  otherId text references submissions on delete cascade,
  score real not null,
  matches text not null
) strict;
CREATE TABLE markings (
  assignedExerciseId integer not null references assignedExercises,
  memberId integer not null references classMembers,
  attemptId integer references attempts,
  items text not null,
  adjustment real not null,
  author text not null,
  markedAt text not null,
  primary key (assignedExerciseId, memberId)
) strict, without rowid;
CREATE TABLE holds (
  assignedExerciseId integer not null references assignedExercises on delete cascade,
  memberId integer not null references classMembers on delete cascade,
  userId text not null references users on delete cascade,
  expiresAt text not null,
  primary key (assignedExerciseId, memberId),
  unique (userId, assignedExerciseId)
) strict, without rowid;
CREATE TABLE mails (
  id integer primary key autoincrement,
  kind text not null,
  address text not null,
  language text not null,
  facts text not null,
  about text,
  linkHash text,
  status text not null check (status in ('waiting', 'sent', 'refused', 'dropped')),
  reason text,
  createdAt text not null
) strict;
CREATE TABLE ltiKeys (
  id text primary key,
  privateKey text not null,
  createdAt text not null,
  retiredAt text
) strict;
CREATE TABLE ltiRegistrationLinks (
  tokenHash text primary key,
  issuerId text not null references users on delete cascade,
  expiresAt text not null
) strict;
CREATE TABLE ltiPlatforms (
  id integer primary key autoincrement,
  issuer text not null,
  clientId text not null,
  deploymentIds text not null,
  authUrl text not null,
  tokenUrl text not null,
  jwksUrl text not null,
  audience text,
  serviceOrigins text not null,
  unique (issuer, clientId)
) strict;
CREATE TABLE ltiIdentities (
  issuer text not null,
  subject text not null,
  userId text not null references users on delete cascade,
  createdAt text not null,
  primary key (issuer, subject)
) strict, without rowid;
CREATE TABLE ltiCourses (
  classId integer primary key references classes on delete cascade,
  platformId integer not null references ltiPlatforms on delete cascade,
  deploymentId text not null,
  contextId text not null,
  title text not null,
  membersUrl text,
  columnsUrl text,
  syncedAt text,
  unique (platformId, deploymentId, contextId)
) strict;
CREATE TABLE ltiMembers (
  classId integer not null references ltiCourses on delete cascade,
  subject text not null,
  memberId integer not null references classMembers on delete cascade,
  seenAt text not null,
  primary key (classId, subject)
) strict, without rowid;
CREATE TABLE ltiLinks (
  classId integer not null references ltiCourses on delete cascade,
  resourceLinkId text not null,
  assignmentId integer not null references assignments on delete cascade,
  primary key (classId, resourceLinkId)
) strict, without rowid;
CREATE TABLE ltiColumns (
  id integer primary key autoincrement,
  classId integer not null references ltiCourses on delete cascade,
  assignmentId integer not null references assignments on delete cascade,
  url text not null,
  unique (classId, url)
) strict;
CREATE TABLE ltiScores (
  columnId integer not null references ltiColumns on delete cascade,
  subject text not null,
  score real,
  points real not null,
  sentAt text not null,
  outcome text not null check (outcome in ('unsure', 'taken', 'refused')),
  reason text,
  primary key (columnId, subject)
) strict, without rowid;
CREATE TABLE allowances (
  userId text primary key references users (id) on delete cascade,
  bytes integer not null,
  minute text not null,
  sentInMinute integer not null
) strict, without rowid;
insert into users values ('4084aa03-0175-429c-ba4f-1452137c07c5', 'Sample teacher', 'teacher@example.test', 0, NULL, 'admin', 0, '2026-12-30T08:49:22.400Z', '2026-12-30T08:49:22.400Z', NULL, 1, 0, NULL, 1);
insert into users values ('jJd3htuk3cg2p3gN7w2Jgrzxz3Ne4AKx', 'Sample solver', 'solver@example.test', 0, NULL, 'learner', 0, '2026-12-30T08:49:23.576Z', '2026-12-30T08:49:23.576Z', NULL, 1, 0, NULL, 1);
insert into users values ('YMQASquJsDK1LQm4wmJYAHwi8Urwn9Jy', 'Sample O’Learner, élève', 'trier@example.test', 0, NULL, 'learner', 0, '2026-12-30T08:49:24.690Z', '2026-12-30T08:49:24.690Z', NULL, 1, 0, NULL, 1);
insert into users values ('h2bRMvvR1bAL0U8gC8cRKNWaRsEWF5Jr', 'Sample sitter', 'sitter@example.test', 0, NULL, 'learner', 0, '2026-12-30T08:49:26.427Z', '2026-12-30T08:49:26.427Z', NULL, 1, 0, NULL, 1);
insert into users values ('b0b48a51-0384-494f-bb3b-d7cfe85db479', 'Sample launcher', '4223354be78f@lms.invalid', 0, NULL, 'learner', 0, '2026-12-30T08:49:26.518Z', '2026-12-30T08:49:26.518Z', NULL, 0, 0, NULL, 1);
insert into users values ('Arl1fgpLdWZLDOZg708W8G47ROQkf9sJ', 'Sample latecomer', 'pending@example.test', 0, NULL, 'learner', 0, '2026-12-30T08:49:26.663Z', '2026-12-30T08:49:26.663Z', NULL, 1, 0, NULL, 1);
insert into credentials values ('5573cf70-4e99-40e5-90be-86d111a45315', '4084aa03-0175-429c-ba4f-1452137c07c5', 'credential', '4084aa03-0175-429c-ba4f-1452137c07c5', 'c41a316252fc6768550faae9fe697362:4cf617ec583e8f59505f9849d7dad45dbfc14480535fa27cea4b72eb5a05866ab5e872777369637af4732d639c7116ed0309a48f0234521395a90bfcaa0c6fed', NULL, NULL, NULL, NULL, NULL, NULL, '2026-12-30T08:49:22.400Z', '2026-12-30T08:49:22.400Z');
insert into credentials values ('3vNXQuz50hDFLc65NMpUPwwn1SB2iwDf', 'jJd3htuk3cg2p3gN7w2Jgrzxz3Ne4AKx', 'credential', 'jJd3htuk3cg2p3gN7w2Jgrzxz3Ne4AKx', '7ef62de1a5a21be17693165cb9c31438:4b222534e37ff7403d64a7056f016bad235b17c0fac1b052fcaa387785a8df34ccb71a7edca57f7b445a91a4dfd222cc10c4e411550d81e546050ed389684c73', NULL, NULL, NULL, NULL, NULL, NULL, '2026-12-30T08:49:23.579Z', '2026-12-30T08:49:23.579Z');
insert into credentials values ('rU6NAoQQcMYBrss1AFnMfJ6G280B2Fmo', 'YMQASquJsDK1LQm4wmJYAHwi8Urwn9Jy', 'credential', 'YMQASquJsDK1LQm4wmJYAHwi8Urwn9Jy', 'fdde82bc55757fd7f7311f3079cd111c:1f1247190a9818c9a23c46315b2f94f6f2b609155f905226945e77d8ecebaaa4e75fcc7679821fefa67b32441ac6d3e449e7c401dd4eedd63904bc613e1e03e0', NULL, NULL, NULL, NULL, NULL, NULL, '2026-12-30T08:49:24.692Z', '2026-12-30T08:49:24.692Z');
insert into credentials values ('6zxLzBSGAIWGmJviUB1PDDxTkXTKNHHg', 'h2bRMvvR1bAL0U8gC8cRKNWaRsEWF5Jr', 'credential', 'h2bRMvvR1bAL0U8gC8cRKNWaRsEWF5Jr', '5a2770e34fde70e37ca7796996a18b1a:d222a97d30f94d6123d93993dbbad74118d6251d84487ef287ca7db7a7f709a2d85e6f27cf10a6a8085fdf9eafe0f7658e5532f120785e172c9e93907e14741d', NULL, NULL, NULL, NULL, NULL, NULL, '2026-12-30T08:49:26.430Z', '2026-12-30T08:49:26.430Z');
insert into credentials values ('eLJDIDRuJcb2hbTIg0eOOo3Uq1gUf7eO', 'Arl1fgpLdWZLDOZg708W8G47ROQkf9sJ', 'credential', 'Arl1fgpLdWZLDOZg708W8G47ROQkf9sJ', 'ebb6cd31f13c2acc1657a6660520de14:2503a72d61a4d055f72e9771a40554ae40b15c4547be5fa12f079b58fa94f0b73046f84f265938db96a5f7a8c1a2af02436b0eb5fba75c115995d3f1258f6881', NULL, NULL, NULL, NULL, NULL, NULL, '2026-12-30T08:49:26.665Z', '2026-12-30T08:49:26.665Z');
insert into sessions values ('D8SzVbpKqhEhdEMfCVRaQKofmdB4pswY', '4084aa03-0175-429c-ba4f-1452137c07c5', 'WkoH5YUctweXDy3y2yUmMOR1V7WekJxy', '', 'node', '2027-01-29T08:49:22.786Z', '2026-12-30T08:49:22.788Z', '2026-12-30T08:49:22.788Z');
insert into sessions values ('r5DB06WbY28sW9VfeSSoruUNX5TqbJqN', 'jJd3htuk3cg2p3gN7w2Jgrzxz3Ne4AKx', 'YKXTQcmAczB7kLTaTZVUAWl9QIF8Zrk8', '', 'node', '2027-01-29T08:49:23.581Z', '2026-12-30T08:49:23.581Z', '2026-12-30T08:49:23.581Z');
insert into sessions values ('tLGaKwBYp4YOHvK9xpp0vGgJ42VpWtt0', 'YMQASquJsDK1LQm4wmJYAHwi8Urwn9Jy', '5QKQV55UHbibJ61rR5bPasHa1aaxek0i', '', 'node', '2027-01-29T08:49:24.693Z', '2026-12-30T08:49:24.693Z', '2026-12-30T08:49:24.693Z');
insert into sessions values ('iXlIgI7md402W61lJT1RYdbkJ5MfS0B2', 'h2bRMvvR1bAL0U8gC8cRKNWaRsEWF5Jr', '7PAg0E7C4yX7a883ou53i8K4Ah1S46j4', '', 'node', '2027-01-29T08:49:26.431Z', '2026-12-30T08:49:26.431Z', '2026-12-30T08:49:26.431Z');
insert into sessions values ('GE46ofzo6W0itUbKE7isKJnWGH3FOOFj', 'Arl1fgpLdWZLDOZg708W8G47ROQkf9sJ', 'vhQDpNF8YTilDLZ8axPSCopIRyk4UEAg', '', 'node', '2027-01-29T08:49:26.666Z', '2026-12-30T08:49:26.666Z', '2026-12-30T08:49:26.666Z');
insert into links values ('311222b453f6b541d0952b2c0a354ca341b38e5b72f9fbac7d64ba5f644a6fb3', 'invitation', 'instructor', NULL, NULL, '2027-01-13T08:49:22.805Z', NULL, '4084aa03-0175-429c-ba4f-1452137c07c5', NULL, NULL);
insert into links values ('8a0da73e0fd0e715a7dced40e24823de59d0ce6a05c31a3ba161ef3f9cb0f52d', 'claim', 'learner', NULL, NULL, '2027-04-29T08:49:23.408Z', 1, NULL, NULL, NULL);
insert into site values (1, 'http://127.0.0.1:35839', 'open', 0, 1, 'public', NULL, NULL, '', 1, 0);
insert into auditEvents values (1, '2026-12-30T08:49:22.401Z', 'teacher@example.test', 'account-created', '{"user":"teacher@example.test","role":"admin","link":"setup"}', '127.0.0.1');
insert into auditEvents values (2, '2026-12-30T08:49:22.805Z', 'teacher@example.test', 'invitation-issued', '{"role":"instructor"}', '127.0.0.1');
insert into auditEvents values (3, '2026-12-30T08:49:22.814Z', 'teacher@example.test', 'token-created', '{"name":"Sample script","scope":"full","expiresAt":"2027-03-30T08:49:22.813Z"}', '127.0.0.1');
insert into auditEvents values (4, '2026-12-30T08:49:22.822Z', 'teacher@example.test', 'lms-added', '{"issuer":"https://lms.invalid","clientId":"sample"}', '127.0.0.1');
insert into auditEvents values (5, '2026-12-30T08:49:23.390Z', 'teacher@example.test', 'roster-imported', '{"class":1,"changes":1}', '127.0.0.1');
insert into auditEvents values (6, '2026-12-30T08:49:23.408Z', 'teacher@example.test', 'claim-links-issued', '{"class":1,"reissue":false}', '127.0.0.1');
insert into auditEvents values (7, '2026-12-30T08:49:24.848Z', 'teacher@example.test', 'score-overridden', '{"class":1,"member":3,"assignment":1,"exercise":"basics/clamp","from":0,"to":7.5,"reason":"A sample reason."}', '127.0.0.1');
insert into auditEvents values (8, '2026-12-30T08:49:24.855Z', 'teacher@example.test', 'rubric-changed', '{"class":1,"assignment":1,"exercise":"basics/clamp","before":null,"after":{"points":2,"start":"full","items":[{"id":"a","text":"A sample item","points":-1}]},"to":2}', '127.0.0.1');
insert into auditEvents values (9, '2026-12-30T08:49:24.877Z', 'teacher@example.test', 'work-marked', '{"class":1,"assignment":1,"member":3,"exercise":"basics/clamp","from":7.5,"to":7.5,"marking":{"items":["a"],"adjustment":0.5}}', '127.0.0.1');
insert into auditEvents values (10, '2026-12-30T08:49:24.886Z', 'teacher@example.test', 'assignment-changed', '{"class":1,"assignment":1,"change":{"extraColumns":[{"title":"Sample oral","points":5}]}}', '127.0.0.1');
insert into auditEvents values (11, '2026-12-30T08:49:24.895Z', 'teacher@example.test', 'extensions-set', '{"class":1,"assignment":1,"members":[3],"opensAt":null,"extraMinutes":0,"deadline":"2099-02-06T08:00:00.000Z","extraAttempts":0}', '127.0.0.1');
insert into auditEvents values (12, '2026-12-30T08:49:24.904Z', 'teacher@example.test', 'comparison-started', '{"class":1,"assignment":1}', '127.0.0.1');
insert into auditEvents values (13, '2026-12-30T08:49:25.326Z', 'teacher@example.test', 'course-created', '{"course":"written-here"}', '127.0.0.1');
insert into auditEvents values (14, '2026-12-30T08:49:25.331Z', 'teacher@example.test', 'course-changed', '{"course":"written-here","private":false}', '127.0.0.1');
insert into auditEvents values (15, '2026-12-30T08:49:25.896Z', 'teacher@example.test', 'exercise-published', '{"course":"written-here","exercise":"revised","version":"a39ed2dc9bb7e6e037e2d7b2070290272416003ee2087ea19b1621a7689b0f90"}', '127.0.0.1');
insert into auditEvents values (16, '2026-12-30T08:49:26.010Z', 'teacher@example.test', 'exercise-published', '{"course":"written-here","exercise":"revised","version":"8ef666e551c6d5a025a29f7ef8b0129fd07b4adefa5347487ae763f562bd272b"}', '127.0.0.1');
insert into auditEvents values (17, '2026-12-30T08:49:26.019Z', 'teacher@example.test', 'regrade-started', '{"course":"written-here","exercise":"revised","regrade":1}', '127.0.0.1');
insert into auditEvents values (18, '2026-12-30T08:49:26.132Z', 'teacher@example.test', 'regrade-applied', '{"course":"written-here","exercise":"revised","regrade":1,"allowLosses":true,"assignments":[]}', '127.0.0.1');
insert into auditEvents values (19, '2026-12-30T08:49:26.500Z', 'teacher@example.test', 'lms-registration-issued', '{}', '127.0.0.1');
insert into auditEvents values (20, '2026-12-30T08:49:26.519Z', '4223354be78f@lms.invalid', 'account-created', '{"user":"4223354be78f@lms.invalid","role":"learner"}', NULL);
insert into auditEvents values (21, '2026-12-30T08:49:26.531Z', 'teacher@example.test', 'score-overridden', '{"class":3,"member":5,"assignment":3,"exercise":"basics/clamp","from":null,"to":6,"reason":"A sample reason."}', '127.0.0.1');
insert into auditEvents values (22, '2026-12-30T08:49:26.542Z', 'teacher@example.test', 'course-created', '{"course":"pushed"}', '127.0.0.1');
insert into courses values (1, 'basics', 'folder', '"basics"', NULL, 0, 0, 'folder', '{}', NULL);
insert into courses values (2, 'written-here', 'studio', '"Sample course"', NULL, 0, 0, 'studio', '{}', NULL);
insert into courses values (3, 'pushed', 'studio', '"pushed"', NULL, 1, 0, 'studio', '{}', NULL);
insert into courseMembers values (2, '4084aa03-0175-429c-ba4f-1452137c07c5', 'owner');
insert into courseMembers values (3, '4084aa03-0175-429c-ba4f-1452137c07c5', 'owner');
insert into chapters values (1, 1, 'exercises', 'folder', 0, '{"en":"Exercises","fr":"Exercices"}', NULL);
insert into chapters values (2, 2, 'exercises', 'studio', 0, '{"en":"Exercises","fr":"Exercices"}', NULL);
insert into chapters values (3, 3, 'exercises', 'studio', 0, '{"en":"Exercises","fr":"Exercices"}', NULL);
insert into exercises values (1, 1, 'clamp', 1, 0, 1, NULL, 1);
insert into exercises values (2, 2, 'revised', 2, 0, NULL, 3, 0);
insert into exercises values (3, 3, 'clamp', 3, 0, NULL, NULL, 0);
insert into versions values (1, 1, 'c29c41c358534cef9123c1c65c1872d73b248b287ca9bb5fed75025421b7f197', '2026-12-30T08:49:21.803Z', NULL, '{"title":"Clamp","xp":10,"difficulty":"beginner","tags":[],"uses":[],"libraries":[],"hints":["Compare the two."],"typecheck":"report","limits":{"cpuMs":2000,"memoryMb":128},"tests":{},"mistakes":{}}', '{"format":1,"hash":"c29c41c358534cef9123c1c65c1872d73b248b287ca9bb5fed75025421b7f197","slug":"clamp","manifest":{"title":"Clamp","xp":10,"difficulty":"beginner","tags":[],"uses":[],"libraries":[],"hints":["Compare the two."],"typecheck":"report","limits":{"cpuMs":2000,"memoryMb":128},"tests":{},"mistakes":{}},"files":{"exercise.yaml":"title: Clamp\nxp: 10\nhints: [Compare the two.]\n","hidden.test.ts":"import { expect, test } from ''vitest'';\nimport { clamp } from ''./solution.ts'';\ntest(''lowers a big value'', () => expect(clamp(9, 5)).toBe(5));\n","solution.ts":"export function clamp(value: number, max: number): number {\n  return value > max ? max : value;\n}\n","starter.ts":"export function clamp(value: number, max: number): number {\n  return 0;\n}\n","statement.md":"Write `clamp`.\n","visible.test.ts":"import { expect, test } from ''vitest'';\nimport { clamp } from ''./solution.ts'';\ntest(''keeps a small value'', () => expect(clamp(1, 5)).toBe(1));\n"},"uses":{}}', NULL);
insert into versions values (2, 2, 'a39ed2dc9bb7e6e037e2d7b2070290272416003ee2087ea19b1621a7689b0f90', '2026-12-30T08:49:25.895Z', '2026-12-30T08:49:26.010Z', '{"title":"Clamp","xp":10,"difficulty":"beginner","tags":[],"uses":[],"libraries":[],"hints":["Compare the two."],"typecheck":"report","limits":{"cpuMs":2000,"memoryMb":128},"tests":{},"mistakes":{}}', '{"format":1,"hash":"a39ed2dc9bb7e6e037e2d7b2070290272416003ee2087ea19b1621a7689b0f90","slug":"revised","manifest":{"title":"Clamp","xp":10,"difficulty":"beginner","tags":[],"uses":[],"libraries":[],"hints":["Compare the two."],"typecheck":"report","limits":{"cpuMs":2000,"memoryMb":128},"tests":{},"mistakes":{}},"files":{"exercise.yaml":"title: Clamp\nxp: 10\nhints: [Compare the two.]\n","solution.ts":"export function clamp(value: number, max: number): number {\n  return value > max ? max : value;\n}\n","starter.ts":"export function clamp(value: number, max: number): number {\n  return 0;\n}\n","statement.md":"Write `clamp`.\n","visible.test.ts":"import { expect, test } from ''vitest'';\nimport { clamp } from ''./solution.ts'';\ntest(''keeps a small value'', () => expect(clamp(1, 5)).toBe(1));\n"},"uses":{}}', '4084aa03-0175-429c-ba4f-1452137c07c5');
insert into versions values (3, 2, '8ef666e551c6d5a025a29f7ef8b0129fd07b4adefa5347487ae763f562bd272b', '2026-12-30T08:49:26.010Z', NULL, '{"title":"Clamp","xp":10,"difficulty":"beginner","tags":[],"uses":[],"libraries":[],"hints":["Compare the two."],"typecheck":"report","limits":{"cpuMs":2000,"memoryMb":128},"tests":{},"mistakes":{}}', '{"format":1,"hash":"8ef666e551c6d5a025a29f7ef8b0129fd07b4adefa5347487ae763f562bd272b","slug":"revised","manifest":{"title":"Clamp","xp":10,"difficulty":"beginner","tags":[],"uses":[],"libraries":[],"hints":["Compare the two."],"typecheck":"report","limits":{"cpuMs":2000,"memoryMb":128},"tests":{},"mistakes":{}},"files":{"exercise.yaml":"title: Clamp\nxp: 10\nhints: [Compare the two.]\n","hidden.test.ts":"import { expect, test } from ''vitest'';\nimport { clamp } from ''./solution.ts'';\ntest(''lowers a big value'', () => expect(clamp(9, 5)).toBe(5));\n","solution.ts":"export function clamp(value: number, max: number): number {\n  return value > max ? max : value;\n}\n","starter.ts":"export function clamp(value: number, max: number): number {\n  return 0;\n}\n","statement.md":"Write `clamp`.\n","visible.test.ts":"import { expect, test } from ''vitest'';\nimport { clamp } from ''./solution.ts'';\ntest(''keeps a small value'', () => expect(clamp(1, 5)).toBe(1));\n"},"uses":{}}', '4084aa03-0175-429c-ba4f-1452137c07c5');
insert into openedHints values ('jJd3htuk3cg2p3gN7w2Jgrzxz3Ne4AKx', 1, 0, '2026-12-30T08:49:23.603Z');
insert into submissions values ('91ba17c3-22ec-4afa-a0f9-a93c68fd0120', 'jJd3htuk3cg2p3gN7w2Jgrzxz3Ne4AKx', 1, 1, 1, NULL, '2026-12-30T08:49:23.649Z', 'export const', NULL, 1726999601, 0, NULL, 0, NULL, NULL);
insert into submissions values ('f7610af1-5f9c-4bbb-8d79-8fad6ab6839c', 'jJd3htuk3cg2p3gN7w2Jgrzxz3Ne4AKx', 1, 1, 2, NULL, '2026-12-30T08:49:23.746Z', 'export const clamp = (value: number, _max: number) => value;', NULL, 1726999601, 0, NULL, 0, NULL, NULL);
insert into submissions values ('391dfa96-62fe-4af2-8768-05114c87fe60', 'jJd3htuk3cg2p3gN7w2Jgrzxz3Ne4AKx', 1, 1, 3, NULL, '2026-12-30T08:49:24.531Z', 'export const clamp = (value: number, max: number) => Math.min(value, max);', NULL, 1726999601, 0, NULL, 0, NULL, NULL);
insert into submissions values ('15b32f2c-5b27-4d82-823d-918205432d87', 'YMQASquJsDK1LQm4wmJYAHwi8Urwn9Jy', 1, 1, 4, NULL, '2026-12-30T08:49:24.707Z', '// l''idée
console.log(''✓'');
export const clamp = (value: number, _max: number) => value;', NULL, 2989398837, 0, NULL, 0, NULL, NULL);
insert into submissions values ('22a00ab2-ca1f-41b6-9542-cb7af054e4e7', 'YMQASquJsDK1LQm4wmJYAHwi8Urwn9Jy', 2, 2, 6, NULL, '2026-12-30T08:49:25.905Z', 'export const clamp = (value: number, _max: number) => value;', NULL, 2850981653, 0, NULL, 0, NULL, NULL);
insert into submissions values ('a66a6e8d-d16c-4bbe-9d80-d8ecbee8a9ce', 'h2bRMvvR1bAL0U8gC8cRKNWaRsEWF5Jr', 1, 1, 7, NULL, '2026-12-30T08:49:26.443Z', 'export const clamp = (value: number, _max: number) => value;', NULL, 1544605362, 0, 2, 0, '{"status":"passed","tests":[{"name":"keeps a small value","hidden":false,"status":"passed","assertions":1,"cpuMs":0.15},{"name":"lowers a big value","hidden":true,"status":"not-run"}],"diagnostics":[],"output":"","durationMs":1.6}', NULL);
insert into submissions values ('5c110e21-e0d2-4abd-8b8d-73696eae6347', 'Arl1fgpLdWZLDOZg708W8G47ROQkf9sJ', 1, 1, NULL, NULL, '2026-12-30T08:49:26.677Z', 'export const clamp = (value: number, max: number) => Math.min(value, max);', NULL, 1316560367, 0, NULL, 0, NULL, NULL);
insert into gradings values (1, '91ba17c3-22ec-4afa-a0f9-a93c68fd0120', 1, 'compile-error', '2026-12-30T08:49:23.687Z', '{"status":"compile-error","tests":[{"name":"keeps a small value","hidden":false,"status":"not-run"},{"name":"lowers a big value","hidden":true,"status":"not-run"}],"diagnostics":[{"message":"Syntax error: Unexpected token","code":"syntax-error","params":{"detail":"Unexpected token"},"path":"solution.ts","line":1,"column":13}],"output":"","durationMs":29.3}');
insert into gradings values (2, 'f7610af1-5f9c-4bbb-8d79-8fad6ab6839c', 1, 'failed', '2026-12-30T08:49:23.754Z', '{"status":"failed","tests":[{"name":"keeps a small value","hidden":false,"status":"passed","assertions":1,"cpuMs":0.23},{"name":"lowers a big value","hidden":true,"status":"failed","message":"expected 9 to be 5 // Object.is equality","code":"values-differ","params":{"detail":"expected 9 to be 5 // Object.is equality"},"expected":"5","actual":"9","path":"solution.ts","line":1,"testLine":3,"assertions":1,"cpuMs":2.69}],"diagnostics":[],"output":"","durationMs":5.3}');
insert into gradings values (3, '391dfa96-62fe-4af2-8768-05114c87fe60', 1, 'passed', '2026-12-30T08:49:24.537Z', '{"status":"passed","tests":[{"name":"keeps a small value","hidden":false,"status":"passed","assertions":1,"cpuMs":0.15},{"name":"lowers a big value","hidden":true,"status":"passed","assertions":1,"cpuMs":0.07}],"diagnostics":[],"output":"","durationMs":2.6}');
insert into gradings values (4, '15b32f2c-5b27-4d82-823d-918205432d87', 1, 'failed', '2026-12-30T08:49:24.716Z', '{"status":"failed","tests":[{"name":"keeps a small value","hidden":false,"status":"passed","assertions":1,"cpuMs":0.2},{"name":"lowers a big value","hidden":true,"status":"failed","message":"expected 9 to be 5 // Object.is equality","code":"values-differ","params":{"detail":"expected 9 to be 5 // Object.is equality"},"expected":"5","actual":"9","path":"solution.ts","line":3,"testLine":3,"assertions":1,"cpuMs":2.01}],"diagnostics":[],"output":"✓\n","durationMs":6.2}');
insert into gradings values (5, '22a00ab2-ca1f-41b6-9542-cb7af054e4e7', 2, 'passed', '2026-12-30T08:49:25.909Z', '{"status":"passed","tests":[{"name":"keeps a small value","hidden":false,"status":"passed","assertions":1,"cpuMs":0.27}],"diagnostics":[],"output":"","durationMs":2.3}');
insert into gradings values (6, '22a00ab2-ca1f-41b6-9542-cb7af054e4e7', 3, 'failed', '2026-12-30T08:49:26.292Z', '{"status":"failed","tests":[{"name":"keeps a small value","hidden":false,"status":"passed","assertions":1,"cpuMs":0.14},{"name":"lowers a big value","hidden":true,"status":"failed","message":"expected 9 to be 5 // Object.is equality","code":"values-differ","params":{"detail":"expected 9 to be 5 // Object.is equality"},"expected":"5","actual":"9","path":"solution.ts","line":1,"testLine":3,"assertions":1,"cpuMs":1.02}],"diagnostics":[],"output":"","durationMs":3}');
insert into gradings values (7, 'a66a6e8d-d16c-4bbe-9d80-d8ecbee8a9ce', 1, 'failed', '2026-12-30T08:49:26.459Z', '{"status":"failed","tests":[{"name":"keeps a small value","hidden":false,"status":"passed","assertions":1,"cpuMs":0.23},{"name":"lowers a big value","hidden":true,"status":"failed","message":"expected 9 to be 5 // Object.is equality","code":"values-differ","params":{"detail":"expected 9 to be 5 // Object.is equality"},"expected":"5","actual":"9","path":"solution.ts","line":1,"testLine":3,"assertions":1,"cpuMs":2.44}],"diagnostics":[],"output":"","durationMs":10.4}');
insert into awards values (1, 'jJd3htuk3cg2p3gN7w2Jgrzxz3Ne4AKx', 1, '391dfa96-62fe-4af2-8768-05114c87fe60', 10, NULL, '2026-12-30T08:49:24.537Z');
insert into awards values (2, 'YMQASquJsDK1LQm4wmJYAHwi8Urwn9Jy', 2, '22a00ab2-ca1f-41b6-9542-cb7af054e4e7', 10, NULL, '2026-12-30T08:49:25.909Z');
insert into awards values (3, 'YMQASquJsDK1LQm4wmJYAHwi8Urwn9Jy', 2, '22a00ab2-ca1f-41b6-9542-cb7af054e4e7', -10, 2, '2026-12-30T08:49:26.293Z');
insert into solves values ('jJd3htuk3cg2p3gN7w2Jgrzxz3Ne4AKx', 1, 1);
insert into standings values ('jJd3htuk3cg2p3gN7w2Jgrzxz3Ne4AKx', 'course:1', 10, 1, '2026-12-30T08:49:24.537Z');
insert into standings values ('jJd3htuk3cg2p3gN7w2Jgrzxz3Ne4AKx', 'course:1@2026-12-28', 10, 1, '2026-12-30T08:49:24.537Z');
insert into standings values ('YMQASquJsDK1LQm4wmJYAHwi8Urwn9Jy', 'course:2', 0, 1, '2026-12-30T08:49:26.293Z');
insert into standings values ('YMQASquJsDK1LQm4wmJYAHwi8Urwn9Jy', 'course:2@2026-12-28', 0, 1, '2026-12-30T08:49:26.293Z');
insert into standings values ('jJd3htuk3cg2p3gN7w2Jgrzxz3Ne4AKx', 'overall', 10, 1, '2026-12-30T08:49:24.537Z');
insert into standings values ('YMQASquJsDK1LQm4wmJYAHwi8Urwn9Jy', 'overall', 0, 1, '2026-12-30T08:49:26.293Z');
insert into standings values ('jJd3htuk3cg2p3gN7w2Jgrzxz3Ne4AKx', 'overall@2026-12-28', 10, 1, '2026-12-30T08:49:24.537Z');
insert into standings values ('YMQASquJsDK1LQm4wmJYAHwi8Urwn9Jy', 'overall@2026-12-28', 0, 1, '2026-12-30T08:49:26.293Z');
insert into tallies values ('course:1', 10, 1);
insert into tallies values ('course:1@2026-12-28', 10, 1);
insert into tallies values ('course:2', 0, 1);
insert into tallies values ('course:2', 10, 0);
insert into tallies values ('course:2@2026-12-28', 0, 1);
insert into tallies values ('course:2@2026-12-28', 10, 0);
insert into tallies values ('overall', 0, 1);
insert into tallies values ('overall', 10, 1);
insert into tallies values ('overall@2026-12-28', 0, 1);
insert into tallies values ('overall@2026-12-28', 10, 1);
insert into classes values (1, 'Sample class', 'Europe/Paris', 'GEOpUlSYdypzxess', 0, '2026-12-30T08:49:22.838Z', 1);
insert into classes values (2, 'Sample hall', 'UTC', 'QRMFJsmJK4KS6Qff', 0, '2026-12-30T08:49:26.311Z', 1);
insert into classes values (3, 'Sample linked class', 'UTC', 'SyWpTBv7J1xIWVSa', 1, '2026-12-30T08:49:26.505Z', 1);
insert into classStaff values (1, '4084aa03-0175-429c-ba4f-1452137c07c5', 'owner', 0);
insert into classStaff values (2, '4084aa03-0175-429c-ba4f-1452137c07c5', 'owner', 0);
insert into classStaff values (3, '4084aa03-0175-429c-ba4f-1452137c07c5', 'owner', 0);
insert into classMembers values (1, 1, NULL, 'Sample absentee', 'absent@example.test', '{}', NULL, 0, 1, 0, 1.0);
insert into classMembers values (2, 1, 'jJd3htuk3cg2p3gN7w2Jgrzxz3Ne4AKx', 'Sample solver', 'solver@example.test', '{}', '2026-12-30T08:49:23.592Z', 0, 0, 0, 1.0);
insert into classMembers values (3, 1, 'YMQASquJsDK1LQm4wmJYAHwi8Urwn9Jy', 'Sample O’Learner, élève', 'trier@example.test', '{}', '2026-12-30T08:49:24.701Z', 0, 0, 0, 1.0);
insert into classMembers values (4, 2, 'h2bRMvvR1bAL0U8gC8cRKNWaRsEWF5Jr', 'Sample sitter', 'sitter@example.test', '{}', '2026-12-30T08:49:26.436Z', 0, 0, 0, 1.0);
insert into classMembers values (5, 3, 'b0b48a51-0384-494f-bb3b-d7cfe85db479', 'Sample launcher', NULL, '{}', '2026-12-30T08:49:26.521Z', 0, 1, 0, 1.0);
insert into classMembers values (6, 1, 'Arl1fgpLdWZLDOZg708W8G47ROQkf9sJ', 'Sample latecomer', 'pending@example.test', '{}', '2026-12-30T08:49:26.673Z', 0, 0, 0, 1.0);
insert into assignments values (1, 1, 'Sample assignment', '2020-01-06T08:00:00.000Z', '2099-01-06T08:00:00.000Z', NULL, NULL, 'all-or-nothing', 0, 1, 'at-once', 0, 0, 1, 1, 1, NULL, NULL, 0);
insert into assignments values (2, 2, 'Sample exam', '2020-01-06T09:00:00.000Z', '2099-01-06T09:00:00.000Z', NULL, NULL, 'all-or-nothing', 0, 1, 'on-release', 0, 0, 1, 1, 1, NULL, 'maple', 0);
insert into assignments values (3, 3, 'Sample linked assignment', '2020-01-06T09:00:00.000Z', '2020-02-06T09:00:00.000Z', NULL, NULL, 'all-or-nothing', 0, 1, 'at-once', 0, 0, 1, 1, 1, NULL, NULL, 0);
insert into assignedExercises values (1, 1, 1, 1, 0, 10.0, NULL, '{"points":2,"start":"full","items":[{"id":"a","text":"A sample item","points":-1}]}');
insert into assignedExercises values (2, 1, NULL, NULL, 0, 0.0, 'Sample oral', '{"start":"zero","items":[],"points":5}');
insert into assignedExercises values (3, 2, 1, 1, 0, 10.0, NULL, NULL);
insert into assignedExercises values (4, 3, 1, 1, 0, 10.0, NULL, NULL);
insert into extensions values (1, 3, '2099-02-06T08:00:00.000Z', 0, NULL, 0);
insert into attempts values (1, 1, 2, '91ba17c3-22ec-4afa-a0f9-a93c68fd0120', '2026-12-30T08:49:23.649Z', 0, 'compile-error', 0.0, '[]', 0, '[]');
insert into attempts values (2, 1, 2, 'f7610af1-5f9c-4bbb-8d79-8fad6ab6839c', '2026-12-30T08:49:23.746Z', 1, 'failed', 0.5, '["lowers a big value"]', 0, '["keeps a small value"]');
insert into attempts values (3, 1, 2, '391dfa96-62fe-4af2-8768-05114c87fe60', '2026-12-30T08:49:24.531Z', 1, 'passed', 1.0, '[]', 0, '[]');
insert into attempts values (4, 1, 3, '15b32f2c-5b27-4d82-823d-918205432d87', '2026-12-30T08:49:24.707Z', 1, 'failed', 0.5, '["lowers a big value"]', 0, '["keeps a small value"]');
insert into attempts values (5, 3, 4, 'a66a6e8d-d16c-4bbe-9d80-d8ecbee8a9ce', '2026-12-30T08:49:26.443Z', 1, 'failed', 0.5, '["lowers a big value"]', 0, '["keeps a small value"]');
insert into attempts values (6, 1, 6, '5c110e21-e0d2-4abd-8b8d-73696eae6347', '2026-12-30T08:49:26.677Z', 1, NULL, 0.0, '[]', 0, '[]');
insert into overrides values (1, 3, 7.5, 'A sample reason.', 'Sample teacher', '2026-12-30T08:49:24.840Z', '[]');
insert into overrides values (4, 5, 6.0, 'A sample reason.', 'Sample teacher', '2026-12-30T08:49:26.526Z', '[]');
insert into comments values (1, 1, 3, 'A sample comment.', 'Sample teacher', '2026-12-30T08:49:24.815Z', 0, 'comment', 0, NULL, NULL, NULL, NULL, 0);
insert into drafts values ('jJd3htuk3cg2p3gN7w2Jgrzxz3Ne4AKx', 1, 'tab', 1, NULL, '2026-12-30T08:49:23.612Z', '{}', 'export const clamp = (value: number, max: number) => Math.min(value, max);', NULL);
insert into drafts values ('h2bRMvvR1bAL0U8gC8cRKNWaRsEWF5Jr', 1, 'tab', 1, NULL, '2026-12-30T08:49:26.462Z', '{}', 'export const clamp = (value: number, max: number) => Math.min(value, max);', NULL);
insert into liveQuestions values (1, 'jJd3htuk3cg2p3gN7w2Jgrzxz3Ne4AKx', '2026-12-30', 120);
insert into studioDrafts values (2, '"Clamp"', '{"exercise.yaml":"title: Clamp\nxp: 10\nhints: [Compare the two.]\n","hidden.test.ts":"import { expect, test } from ''vitest'';\nimport { clamp } from ''./solution.ts'';\ntest(''lowers a big value'', () => expect(clamp(9, 5)).toBe(5));\n","solution.ts":"export function clamp(value: number, max: number): number {\n  return value > max ? max : value;\n}\n","starter.ts":"export function clamp(value: number, max: number): number {\n  return 0;\n}\n","statement.md":"A sample change, not published yet.\n","visible.test.ts":"import { expect, test } from ''vitest'';\nimport { clamp } from ''./solution.ts'';\ntest(''keeps a small value'', () => expect(clamp(1, 5)).toBe(1));\n"}');
insert into studioDrafts values (3, '"Clamp"', '{"exercise.yaml":"title: Clamp\nxp: 10\nhints: [Compare the two.]\n","hidden.test.ts":"import { expect, test } from ''vitest'';\nimport { clamp } from ''./solution.ts'';\ntest(''lowers a big value'', () => expect(clamp(9, 5)).toBe(5));\n","solution.ts":"export function clamp(value: number, max: number): number {\n  return value > max ? max : value;\n}\n","starter.ts":"export function clamp(value: number, max: number): number {\n  return 0;\n}\n","statement.md":"Write `clamp`.\n","visible.test.ts":"import { expect, test } from ''vitest'';\nimport { clamp } from ''./solution.ts'';\ntest(''keeps a small value'', () => expect(clamp(1, 5)).toBe(1));\n"}');
insert into regrades values (1, 2, 3, 'applied', 1, '2026-12-30T08:49:26.018Z', '[1]');
insert into regradeItems values (1, '22a00ab2-ca1f-41b6-9542-cb7af054e4e7', 'applied', 'loss', 1.0, 0.5, 1, 0, NULL);
insert into apiTokens values ('102c6df9-4c73-4491-b216-9803e09d22bd', '4084aa03-0175-429c-ba4f-1452137c07c5', 'Sample script', '29475ffcbf942fd9666211178cfb5627368f9594046e6052a1d1efd016bd6c96', '2026-12-30T08:49:22.813Z', '2027-03-30T08:49:22.813Z', 'full');
insert into jobs values (4, 'exam-drafts', '2', '2026-12-30T08:49:27.490Z', 0, NULL);
insert into studioCopies values (1, 2, 'one', 'conflict', '2026-12-30T08:49:26.307Z', '{"statement.md":"A sample text, set aside.\n"}');
insert into studioEdits values (2, 'mistakes/single-spaces.ts', '4084aa03-0175-429c-ba4f-1452137c07c5');
insert into studioEdits values (2, 'statement.fr.md', '4084aa03-0175-429c-ba4f-1452137c07c5');
insert into studioEdits values (2, 'statement.md', '4084aa03-0175-429c-ba4f-1452137c07c5');
insert into pushes values (3, 'clamp', '76b59a143b54000722fe25f9d2bfdf76d68fefc5d71cbb54f382526ab71b184f');
insert into pushes values (3, 'course.yaml', '48399cbd8265e3d1808961a31d8a3adafae04bc843f4d279f0fa54bc7dd79139');
insert into sittings values (2, 4, '2026-12-30T08:49:26.438Z', '2026-12-30T08:49:26.461Z');
insert into examDrafts values (3, 'h2bRMvvR1bAL0U8gC8cRKNWaRsEWF5Jr', '2026-12-30T08:49:26.461Z', 'export const clamp = (value: number, max: number) => Math.min(value, max);', NULL);
insert into comparisons values (1, 1, '2026-12-30T08:49:25.090Z', '[3,4]', 2, 0, 2, 1, '[]');
insert into similarPairs values (1, '15b32f2c-5b27-4d82-823d-918205432d87', NULL, 0.5, '[]');
insert into markings values (1, 3, 4, '["a"]', 0.5, 'Sample teacher', '2026-12-30T08:49:24.873Z');
insert into holds values (1, 3, '4084aa03-0175-429c-ba4f-1452137c07c5', '2026-12-30T08:59:24.861Z');
insert into mails values (1, 'password-reset', 'nobody@example.test', 'en', '{}', NULL, NULL, 'dropped', NULL, '2026-12-30T08:49:22.808Z');
insert into ltiKeys values ('sample', 'A sample', '2020-01-06T09:00:00.000Z', '2020-06-06T09:00:00.000Z');
insert into ltiRegistrationLinks values ('9268832a2dea90d49e921dda265248d0637e9460e50c5f08ce5f551e9ca8b324', '4084aa03-0175-429c-ba4f-1452137c07c5', '2027-01-06T08:49:26.500Z');
insert into ltiPlatforms values (1, 'https://lms.invalid', 'sample', '["1"]', 'https://lms.invalid/auth', 'https://lms.invalid/token', 'https://lms.invalid/keys', NULL, '[]');
insert into ltiIdentities values ('https://lms.invalid', 'person-1', 'b0b48a51-0384-494f-bb3b-d7cfe85db479', '2026-12-30T08:49:26.518Z');
insert into ltiCourses values (3, 1, '1', 'course-1', 'Sample linked class', 'https://lms.invalid/members', 'https://lms.invalid/columns', '2026-12-30T08:49:26.498Z');
insert into ltiMembers values (3, 'person-1', 5, '2026-12-30T08:49:26.520Z');
insert into ltiLinks values (3, '1', 3);
insert into ltiColumns values (1, 3, 3, 'https://lms.invalid/columns/1');
insert into ltiScores values (1, 'person-1', 6.0, 10.0, '2026-12-30T08:49:26.498Z', 'taken', NULL);
insert into allowances values ('4084aa03-0175-429c-ba4f-1452137c07c5', 0, '2026-12-30T08:49', 30);
insert into allowances values ('Arl1fgpLdWZLDOZg708W8G47ROQkf9sJ', 74, '2026-12-30T08:49', 1);
insert into allowances values ('YMQASquJsDK1LQm4wmJYAHwi8Urwn9Jy', 789, '2026-12-30T08:49', 2);
insert into allowances values ('h2bRMvvR1bAL0U8gC8cRKNWaRsEWF5Jr', 602, '2026-12-30T08:49', 1);
insert into allowances values ('jJd3htuk3cg2p3gN7w2Jgrzxz3Ne4AKx', 1302, '2026-12-30T08:49', 3);
update sqlite_sequence set seq = 4 where name = 'jobs';
update sqlite_sequence set seq = 1 where name = 'mails';
update sqlite_sequence set seq = 1 where name = 'ltiPlatforms';
update sqlite_sequence set seq = 3 where name = 'classes';
update sqlite_sequence set seq = 6 where name = 'classMembers';
update sqlite_sequence set seq = 3 where name = 'assignments';
update sqlite_sequence set seq = 4 where name = 'assignedExercises';
update sqlite_sequence set seq = 1 where name = 'comments';
update sqlite_sequence set seq = 1 where name = 'regrades';
update sqlite_sequence set seq = 1 where name = 'ltiColumns';
CREATE INDEX usersByRole on users (role);
CREATE INDEX sessionsByUser on sessions (userId);
CREATE INDEX courseMembersByUser on courseMembers (userId);
CREATE TRIGGER versionsAreImmutable before update of exerciseId, hash, manifest, bundle on versions
begin
  select raise(abort, 'A version is immutable');
end;
CREATE TRIGGER dateReplacedVersion after update of folderVersionId, studioVersionId on exercises
when old.versionId is not new.versionId
begin
  update versions set replacedAt = strftime('%Y-%m-%dT%H:%M:%fZ') where id = old.versionId;
  update versions set replacedAt = null where id = new.versionId;
end;
CREATE INDEX submissionsByUser on submissions (userId, exerciseId, receivedAt);
CREATE INDEX submissionsByGrading on submissions (gradingId);
CREATE UNIQUE INDEX submissionsByKey on submissions (userId, idempotencyKey)
  where idempotencyKey is not null;
CREATE INDEX gradingsBySubmission on gradings (submissionId);
CREATE INDEX awardsByUser on awards (userId);
CREATE INDEX awardsBySubmission on awards (submissionId);
CREATE TRIGGER awardsNeverChange before update on awards
begin
  select raise(abort, 'The ledger is append-only');
end;
CREATE TRIGGER awardsLeaveOnlyWithTheirUser before delete on awards
when exists (select 1 from users where id = old.userId)
begin
  select raise(abort, 'The ledger is append-only');
end;
CREATE TRIGGER applyAward after insert on awards when new.reversesId is null
begin
  insert into solves values (new.userId, new.exerciseId, new.id);
end;
CREATE TRIGGER applyReversal after insert on awards when new.reversesId is not null
begin
  select raise(abort, 'A reversal must mirror an award that stands') where not exists (
    select 1 from solves join awards on awards.id = solves.awardId
    where (solves.userId, solves.exerciseId, awards.id, awards.xp)
      = (new.userId, new.exerciseId, new.reversesId, -new.xp)
  );
  delete from solves where awardId = new.reversesId;
end;
CREATE TRIGGER countSolver after insert on solves
begin
  update exercises set solverCount = solverCount + 1 where id = new.exerciseId;
end;
CREATE TRIGGER uncountSolver after delete on solves
begin
  update exercises set solverCount = solverCount - 1 where id = old.exerciseId;
end;
CREATE INDEX standingsByXp on standings (board, ranked, xp desc, reachedAt);
CREATE TRIGGER rankUser after update on users
begin
  update standings set ranked = exists (select 1 from rankedUsers where id = new.id)
  where userId = new.id;
end;
CREATE TRIGGER tallyNewStanding after insert on standings
begin
  insert into tallies values (new.board, new.xp, new.ranked)
  on conflict do update set learners = learners + new.ranked;
end;
CREATE TRIGGER tallyChangedStanding after update on standings
begin
  update tallies set learners = learners - old.ranked where (board, xp) = (old.board, old.xp);
  insert into tallies values (new.board, new.xp, new.ranked)
  on conflict do update set learners = learners + new.ranked;
end;
CREATE TRIGGER tallyDeletedStanding after delete on standings
begin
  update tallies set learners = learners - old.ranked where (board, xp) = (old.board, old.xp);
end;
CREATE INDEX classStaffByUser on classStaff (userId);
CREATE INDEX classMembersByUser on classMembers (userId);
CREATE INDEX assignmentsByClass on assignments (classId);
CREATE INDEX attemptsByCell on attempts (assignedExerciseId, memberId, receivedAt);
CREATE INDEX attemptsByMember on attempts (memberId);
CREATE INDEX commentsByCell on comments (assignedExerciseId, memberId);
CREATE VIEW rankedUsers as
select id, name from users where role = 'learner' and not disabled and onLeaderboards;
CREATE VIEW awardBoards as
select awards.id, awards.userId, awards.xp, awards.awardedAt,
  iif(kinds.column1, 'course:' || exercises.courseId, 'overall')
    || iif(kinds.column2, '@' || date(receivedAt, '-6 days', 'weekday 1'), '') as board
from awards
join awards as earned on earned.id = coalesce(awards.reversesId, awards.id)
join submissions on submissions.id = earned.submissionId
join exercises on exercises.id = awards.exerciseId
cross join (values (0, 0), (0, 1), (1, 0), (1, 1)) as kinds
where awards.xp <> 0 and board is not null;
CREATE TRIGGER addToStandings after insert on awards
begin
  insert into standings
  select userId, board, xp, exists (select 1 from rankedUsers where id = new.userId), awardedAt
  from awardBoards where id = new.id
  on conflict do update set xp = xp + excluded.xp, reachedAt = excluded.reachedAt;
end;
CREATE INDEX liveQuestionsByUser on liveQuestions (userId, day);
CREATE UNIQUE INDEX oneOpenRegrade on regrades (exerciseId) where status <> 'applied';
CREATE INDEX regradeItemsByState on regradeItems (regradeId, state);
CREATE INDEX regradeItemsBySubmission on regradeItems (submissionId);
CREATE INDEX submissionsByExercise on submissions (exerciseId);
CREATE INDEX linksByMember on links (memberId) where memberId is not null;
CREATE INDEX apiTokensByUser on apiTokens (userId);
CREATE TRIGGER numberNewTitle after insert on assignments
begin
  update assignments set titleNumber = (
    select coalesce(max(titleNumber), 0) + 1 from assignments
    where classId = new.classId and title = new.title and id <> new.id
  ) where id = new.id;
end;
CREATE TRIGGER numberChangedTitle after update of title on assignments when new.title <> old.title
begin
  update assignments set titleNumber = (
    select coalesce(max(titleNumber), 0) + 1 from assignments
    where classId = new.classId and title = new.title and id <> new.id
  ) where id = new.id;
end;
CREATE INDEX jobsByDue on jobs (kind, dueAt);
CREATE TRIGGER finishSignUpByCredentials after insert on credentials
begin
  update users set signUpUnfinished = 0 where id = new.userId and signUpUnfinished;
end;
CREATE TRIGGER finishSignUpBySession after insert on sessions
begin
  update users set signUpUnfinished = 0 where id = new.userId and signUpUnfinished;
end;
CREATE INDEX studioEditsByUser on studioEdits (userId);
CREATE INDEX sittingsByMember on sittings (memberId);
CREATE INDEX examDraftsByUser on examDrafts (userId);
CREATE INDEX submissionsByWithholder on submissions (withheldBy, released) where withheldBy is not null;
CREATE INDEX similarPairsByExercise on similarPairs (assignedExerciseId);
CREATE INDEX similarPairsBySubmission on similarPairs (submissionId);
CREATE INDEX similarPairsByOther on similarPairs (otherId);
CREATE INDEX commentsBySubmission on comments (submissionId) where submissionId is not null;
CREATE INDEX commentsByLearner on comments (learnerId) where learnerId is not null;
CREATE INDEX openComments on comments (memberId) where open = 1;
CREATE UNIQUE INDEX credentialsByAccount on credentials (accountId, providerId);
CREATE INDEX classMembersByEmail on classMembers (email);
CREATE UNIQUE INDEX linksByMailedHash on links (mailedHash) where mailedHash is not null;
CREATE INDEX mailsByAddress on mails (address, createdAt);
CREATE INDEX mailsByAbout on mails (about) where about is not null;
CREATE INDEX mailsByTime on mails (createdAt);
CREATE UNIQUE INDEX oneCurrentLtiKey on ltiKeys (retiredAt is null) where retiredAt is null;
CREATE INDEX ltiIdentitiesByUser on ltiIdentities (userId);
CREATE INDEX ltiMembersByMember on ltiMembers (memberId);
CREATE TRIGGER countDraft after insert on drafts begin
  insert into allowances values (new.userId, octet_length(new.code) + coalesce(octet_length(new.files), 0), '', 0)
  on conflict do update set bytes = bytes + excluded.bytes;
end;
CREATE TRIGGER countChangedDraft after update of code, files on drafts begin
  update allowances
  set bytes = bytes + octet_length(new.code) + coalesce(octet_length(new.files), 0)
    - octet_length(old.code) - coalesce(octet_length(old.files), 0)
  where userId = new.userId;
end;
CREATE TRIGGER countDeletedDraft after delete on drafts begin
  update allowances set bytes = bytes - octet_length(old.code) - coalesce(octet_length(old.files), 0)
  where userId = old.userId;
end;
CREATE TRIGGER countSubmission after insert on submissions begin
  insert into allowances
  values (new.userId, octet_length(new.code) + coalesce(octet_length(new.files), 0), substr(new.receivedAt, 1, 16), 1)
  on conflict do update set
    bytes = bytes + excluded.bytes,
    sentInMinute = iif(minute = excluded.minute, sentInMinute + 1, 1),
    minute = excluded.minute;
end;
CREATE TRIGGER countGrading after update of gradingId on submissions
when old.gradingId is null and new.gradingId is not null begin
  update allowances
  set bytes = bytes + (select octet_length(verdict) from gradings where id = new.gradingId)
  where userId = new.userId;
end;
commit;
