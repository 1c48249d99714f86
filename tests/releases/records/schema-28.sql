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
  lastAttemptId integer not null,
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
insert into users values ('e96054cd-3bd7-4613-bb5a-c32ac404eac6', 'Sample teacher', 'teacher@example.test', 0, NULL, 'admin', 0, '2026-12-30T05:42:57.466Z', '2026-12-30T05:42:57.466Z', NULL, 1, 0, NULL, 1);
insert into users values ('4TEpNBFe4Vb42aVLwJTiIMaHwTMvussl', 'Sample solver', 'solver@example.test', 0, NULL, 'learner', 0, '2026-12-30T05:43:01.678Z', '2026-12-30T05:43:01.678Z', NULL, 1, 0, NULL, 1);
insert into users values ('Nlbkhfgq2hPLV0N9xRsPEpCJaporDHLp', 'Sample O’Learner, élève', 'trier@example.test', 0, NULL, 'learner', 0, '2026-12-30T05:43:04.965Z', '2026-12-30T05:43:04.965Z', NULL, 1, 0, NULL, 1);
insert into users values ('79pHuus5u55sZAeWXpvDuvYhiC8LWhRB', 'Sample sitter', 'sitter@example.test', 0, NULL, 'learner', 0, '2026-12-30T05:43:09.812Z', '2026-12-30T05:43:09.812Z', NULL, 1, 0, NULL, 1);
insert into users values ('tquJSgUngC8Lgt1VH45qLWzlSma8JHkE', 'Sample latecomer', 'pending@example.test', 0, NULL, 'learner', 0, '2026-12-30T05:43:10.320Z', '2026-12-30T05:43:10.320Z', NULL, 1, 0, NULL, 1);
insert into credentials values ('b2c22325-209b-4ec5-9d88-b1b417a03404', 'e96054cd-3bd7-4613-bb5a-c32ac404eac6', 'credential', 'e96054cd-3bd7-4613-bb5a-c32ac404eac6', '6a961a09caee067c357a8a7463cd0142:eafd21abb56f35c6191a6421323c4d810dfe86799359a561b0317347ec619defa95216e3bc5a85dcd66ac924a08a7a86fd5c592042aed9e518ac6e0d83fd2518', NULL, NULL, NULL, NULL, NULL, NULL, '2026-12-30T05:42:57.472Z', '2026-12-30T05:42:57.472Z');
insert into credentials values ('T8hvR6tz37Kqm2vFEFXNv88MOkTcHMRm', '4TEpNBFe4Vb42aVLwJTiIMaHwTMvussl', 'credential', '4TEpNBFe4Vb42aVLwJTiIMaHwTMvussl', '7100647e81fe3d4963ea489f22363185:1017f8821696ed0eaec7761caccf98e9a18616d12f1a84bda03b9db22ec9fda9f2a0ef9aea21205097df3a1a71e065617ba8ab660a768887c22e9759e872c6aa', NULL, NULL, NULL, NULL, NULL, NULL, '2026-12-30T05:43:01.682Z', '2026-12-30T05:43:01.682Z');
insert into credentials values ('YPjB4mBU4lQ5dnNrMjpntHiq4kKC0ADX', 'Nlbkhfgq2hPLV0N9xRsPEpCJaporDHLp', 'credential', 'Nlbkhfgq2hPLV0N9xRsPEpCJaporDHLp', 'f6fbd2167c5e2109bca40cab68a574e0:be18ef237cdedc25c459538a5429356ee672c5b257fee06a99655cdcd537dfab84a5dd4aa358a63d2917d7d9f19f710d91798ab6f4f29321fda3858c7e414276', NULL, NULL, NULL, NULL, NULL, NULL, '2026-12-30T05:43:04.967Z', '2026-12-30T05:43:04.967Z');
insert into credentials values ('M5rs47zdhTMAaD59MLvCdPEcI8CGqGPY', '79pHuus5u55sZAeWXpvDuvYhiC8LWhRB', 'credential', '79pHuus5u55sZAeWXpvDuvYhiC8LWhRB', 'f59b794efb58d75e4dc2b8aeabf9b0b3:e332df2341e130de7bcbd34987a5cb98246701c8feac1da416afae71519d1de91c583addc3683aed340ccd9a6904830e3a94b8b81ec4214bab48a2f9a317633f', NULL, NULL, NULL, NULL, NULL, NULL, '2026-12-30T05:43:09.815Z', '2026-12-30T05:43:09.815Z');
insert into credentials values ('eV1Dsf81vLpX6JtMUaH6DDJ2d8ftK15h', 'tquJSgUngC8Lgt1VH45qLWzlSma8JHkE', 'credential', 'tquJSgUngC8Lgt1VH45qLWzlSma8JHkE', 'a4373936dd84a0908fa5e151324cd134:1409b0bdba2f21758e50fd2d3b2cfff409466029a1e5d9fc7fa90d9f98c568f7e7e5349a86bdecb807f28332d736d9a84e11cd4a9022beb91dc3ec422e504824', NULL, NULL, NULL, NULL, NULL, NULL, '2026-12-30T05:43:10.325Z', '2026-12-30T05:43:10.325Z');
insert into sessions values ('YSNJFyo6rQSNpXzoP1Y5O4TJreRFfC9H', 'e96054cd-3bd7-4613-bb5a-c32ac404eac6', 'ZCCo17QNylIaKdgdoDbKGfKpmWpu1cKv', '', 'node', '2027-01-29T05:42:58.453Z', '2026-12-30T05:42:58.455Z', '2026-12-30T05:42:58.455Z');
insert into sessions values ('Xis6gAHZWyeVTxyZ9H5TskPGW6r84qLK', '4TEpNBFe4Vb42aVLwJTiIMaHwTMvussl', 'O29HH95j5IkDG3gD4e8HpnnSPV9zfQxC', '', 'node', '2027-01-29T05:43:01.693Z', '2026-12-30T05:43:01.693Z', '2026-12-30T05:43:01.693Z');
insert into sessions values ('02rNZh1INfYf0ujFuivSUHk3a8zA8ROy', 'Nlbkhfgq2hPLV0N9xRsPEpCJaporDHLp', '0wLzKoxqdmQtjz1Oj6RmPl7Lb8dHbeCf', '', 'node', '2027-01-29T05:43:04.970Z', '2026-12-30T05:43:04.970Z', '2026-12-30T05:43:04.970Z');
insert into sessions values ('aNJV7ZxkwZT5ZWZHO70otXzQXFCyqaB8', '79pHuus5u55sZAeWXpvDuvYhiC8LWhRB', '8hEe81EhDtuEwyrHPDOZo5mxadtbYG0M', '', 'node', '2027-01-29T05:43:09.822Z', '2026-12-30T05:43:09.822Z', '2026-12-30T05:43:09.822Z');
insert into sessions values ('IsvoMry6VG9ggUgSOFFJJptElYsG67kb', 'tquJSgUngC8Lgt1VH45qLWzlSma8JHkE', 'D1dVcXy5MQq0d2lTsvbZuYVyPXJqPq5e', '', 'node', '2027-01-29T05:43:10.329Z', '2026-12-30T05:43:10.329Z', '2026-12-30T05:43:10.329Z');
insert into links values ('ed5a5aecfaafc43c3e48c89d7460e5410376fb9d799459c99977ffa61031d41c', 'invitation', 'instructor', NULL, NULL, '2027-01-13T05:42:58.537Z', NULL, 'e96054cd-3bd7-4613-bb5a-c32ac404eac6', NULL, NULL);
insert into links values ('f7136f856a4531f7e4b79e319d4f972c2fdeff68957f2a704b3a08656f7b1813', 'claim', 'learner', NULL, NULL, '2027-04-29T05:43:01.165Z', 1, NULL, NULL, NULL);
insert into site values (1, 'http://127.0.0.1:43641', 'open', 0, 1, 'public', NULL, NULL, '', 1, 0);
insert into auditEvents values (1, '2026-12-30T05:42:57.495Z', 'teacher@example.test', 'account-created', '{"user":"teacher@example.test","role":"admin","link":"setup"}', '127.0.0.1');
insert into auditEvents values (2, '2026-12-30T05:42:58.520Z', 'teacher@example.test', 'invitation-issued', '{"role":"instructor"}', '127.0.0.1');
insert into auditEvents values (3, '2026-12-30T05:42:58.578Z', 'teacher@example.test', 'token-created', '{"name":"Sample script","scope":"full","expiresAt":"2027-03-30T05:42:58.577Z"}', '127.0.0.1');
insert into auditEvents values (4, '2026-12-30T05:42:58.628Z', 'teacher@example.test', 'lms-added', '{"issuer":"https://lms.invalid","clientId":"sample"}', '127.0.0.1');
insert into auditEvents values (5, '2026-12-30T05:43:01.079Z', 'teacher@example.test', 'roster-imported', '{"class":1,"changes":1}', '127.0.0.1');
insert into auditEvents values (6, '2026-12-30T05:43:01.166Z', 'teacher@example.test', 'claim-links-issued', '{"class":1,"reissue":false}', '127.0.0.1');
insert into auditEvents values (7, '2026-12-30T05:43:05.262Z', 'teacher@example.test', 'score-overridden', '{"class":1,"member":3,"assignment":1,"exercise":"basics/clamp","from":0,"to":7.5,"reason":"A sample reason."}', '127.0.0.1');
insert into auditEvents values (8, '2026-12-30T05:43:05.309Z', 'teacher@example.test', 'rubric-changed', '{"class":1,"assignment":1,"exercise":"basics/clamp","before":null,"after":{"points":2,"start":"full","items":[{"id":"a","text":"A sample item","points":-1}]},"to":2}', '127.0.0.1');
insert into auditEvents values (9, '2026-12-30T05:43:05.353Z', 'teacher@example.test', 'work-marked', '{"class":1,"assignment":1,"member":3,"exercise":"basics/clamp","from":7.5,"to":7.5,"marking":{"items":["a"],"adjustment":0.5}}', '127.0.0.1');
insert into auditEvents values (10, '2026-12-30T05:43:05.396Z', 'teacher@example.test', 'assignment-changed', '{"class":1,"assignment":1,"change":{"extraColumns":[{"title":"Sample oral","points":5}]}}', '127.0.0.1');
insert into auditEvents values (11, '2026-12-30T05:43:05.435Z', 'teacher@example.test', 'extensions-set', '{"class":1,"assignment":1,"members":[3],"opensAt":null,"extraMinutes":0,"deadline":"2099-02-06T08:00:00.000Z","extraAttempts":0}', '127.0.0.1');
insert into auditEvents values (12, '2026-12-30T05:43:05.463Z', 'teacher@example.test', 'comparison-started', '{"class":1,"assignment":1}', '127.0.0.1');
insert into auditEvents values (13, '2026-12-30T05:43:06.154Z', 'teacher@example.test', 'course-created', '{"course":"written-here"}', '127.0.0.1');
insert into auditEvents values (14, '2026-12-30T05:43:06.172Z', 'teacher@example.test', 'course-changed', '{"course":"written-here","private":false}', '127.0.0.1');
insert into auditEvents values (15, '2026-12-30T05:43:08.444Z', 'teacher@example.test', 'exercise-published', '{"course":"written-here","exercise":"revised","version":"a39ed2dc9bb7e6e037e2d7b2070290272416003ee2087ea19b1621a7689b0f90"}', '127.0.0.1');
insert into auditEvents values (16, '2026-12-30T05:43:08.895Z', 'teacher@example.test', 'exercise-published', '{"course":"written-here","exercise":"revised","version":"8ef666e551c6d5a025a29f7ef8b0129fd07b4adefa5347487ae763f562bd272b"}', '127.0.0.1');
insert into auditEvents values (17, '2026-12-30T05:43:08.951Z', 'teacher@example.test', 'regrade-started', '{"course":"written-here","exercise":"revised","regrade":1}', '127.0.0.1');
insert into auditEvents values (18, '2026-12-30T05:43:09.234Z', 'teacher@example.test', 'regrade-applied', '{"course":"written-here","exercise":"revised","regrade":1,"allowLosses":true,"assignments":[]}', '127.0.0.1');
insert into courses values (1, 'basics', 'folder', '"basics"', NULL, 0, 0, 'folder', '{}', NULL);
insert into courses values (2, 'written-here', 'studio', '"Sample course"', NULL, 0, 0, 'studio', '{}', NULL);
insert into courseMembers values (2, 'e96054cd-3bd7-4613-bb5a-c32ac404eac6', 'owner');
insert into chapters values (1, 1, 'exercises', 'folder', 0, '{"en":"Exercises","fr":"Exercices"}', NULL);
insert into chapters values (2, 2, 'exercises', 'studio', 0, '{"en":"Exercises","fr":"Exercices"}', NULL);
insert into exercises values (1, 1, 'clamp', 1, 0, 1, NULL, 1);
insert into exercises values (2, 2, 'revised', 2, 0, NULL, 3, 0);
insert into versions values (1, 1, 'c29c41c358534cef9123c1c65c1872d73b248b287ca9bb5fed75025421b7f197', '2026-12-30T05:42:55.840Z', NULL, '{"title":"Clamp","xp":10,"difficulty":"beginner","tags":[],"uses":[],"libraries":[],"hints":["Compare the two."],"typecheck":"report","limits":{"cpuMs":2000,"memoryMb":128},"tests":{},"mistakes":{}}', '{"format":1,"hash":"c29c41c358534cef9123c1c65c1872d73b248b287ca9bb5fed75025421b7f197","slug":"clamp","manifest":{"title":"Clamp","xp":10,"difficulty":"beginner","tags":[],"uses":[],"libraries":[],"hints":["Compare the two."],"typecheck":"report","limits":{"cpuMs":2000,"memoryMb":128},"tests":{},"mistakes":{}},"files":{"exercise.yaml":"title: Clamp\nxp: 10\nhints: [Compare the two.]\n","hidden.test.ts":"import { expect, test } from ''vitest'';\nimport { clamp } from ''./solution.ts'';\ntest(''lowers a big value'', () => expect(clamp(9, 5)).toBe(5));\n","solution.ts":"export function clamp(value: number, max: number): number {\n  return value > max ? max : value;\n}\n","starter.ts":"export function clamp(value: number, max: number): number {\n  return 0;\n}\n","statement.md":"Write `clamp`.\n","visible.test.ts":"import { expect, test } from ''vitest'';\nimport { clamp } from ''./solution.ts'';\ntest(''keeps a small value'', () => expect(clamp(1, 5)).toBe(1));\n"},"uses":{}}', NULL);
insert into versions values (2, 2, 'a39ed2dc9bb7e6e037e2d7b2070290272416003ee2087ea19b1621a7689b0f90', '2026-12-30T05:43:08.416Z', '2026-12-30T05:43:08.894Z', '{"title":"Clamp","xp":10,"difficulty":"beginner","tags":[],"uses":[],"libraries":[],"hints":["Compare the two."],"typecheck":"report","limits":{"cpuMs":2000,"memoryMb":128},"tests":{},"mistakes":{}}', '{"format":1,"hash":"a39ed2dc9bb7e6e037e2d7b2070290272416003ee2087ea19b1621a7689b0f90","slug":"revised","manifest":{"title":"Clamp","xp":10,"difficulty":"beginner","tags":[],"uses":[],"libraries":[],"hints":["Compare the two."],"typecheck":"report","limits":{"cpuMs":2000,"memoryMb":128},"tests":{},"mistakes":{}},"files":{"exercise.yaml":"title: Clamp\nxp: 10\nhints: [Compare the two.]\n","solution.ts":"export function clamp(value: number, max: number): number {\n  return value > max ? max : value;\n}\n","starter.ts":"export function clamp(value: number, max: number): number {\n  return 0;\n}\n","statement.md":"Write `clamp`.\n","visible.test.ts":"import { expect, test } from ''vitest'';\nimport { clamp } from ''./solution.ts'';\ntest(''keeps a small value'', () => expect(clamp(1, 5)).toBe(1));\n"},"uses":{}}', 'e96054cd-3bd7-4613-bb5a-c32ac404eac6');
insert into versions values (3, 2, '8ef666e551c6d5a025a29f7ef8b0129fd07b4adefa5347487ae763f562bd272b', '2026-12-30T05:43:08.894Z', NULL, '{"title":"Clamp","xp":10,"difficulty":"beginner","tags":[],"uses":[],"libraries":[],"hints":["Compare the two."],"typecheck":"report","limits":{"cpuMs":2000,"memoryMb":128},"tests":{},"mistakes":{}}', '{"format":1,"hash":"8ef666e551c6d5a025a29f7ef8b0129fd07b4adefa5347487ae763f562bd272b","slug":"revised","manifest":{"title":"Clamp","xp":10,"difficulty":"beginner","tags":[],"uses":[],"libraries":[],"hints":["Compare the two."],"typecheck":"report","limits":{"cpuMs":2000,"memoryMb":128},"tests":{},"mistakes":{}},"files":{"exercise.yaml":"title: Clamp\nxp: 10\nhints: [Compare the two.]\n","hidden.test.ts":"import { expect, test } from ''vitest'';\nimport { clamp } from ''./solution.ts'';\ntest(''lowers a big value'', () => expect(clamp(9, 5)).toBe(5));\n","solution.ts":"export function clamp(value: number, max: number): number {\n  return value > max ? max : value;\n}\n","starter.ts":"export function clamp(value: number, max: number): number {\n  return 0;\n}\n","statement.md":"Write `clamp`.\n","visible.test.ts":"import { expect, test } from ''vitest'';\nimport { clamp } from ''./solution.ts'';\ntest(''keeps a small value'', () => expect(clamp(1, 5)).toBe(1));\n"},"uses":{}}', 'e96054cd-3bd7-4613-bb5a-c32ac404eac6');
insert into openedHints values ('4TEpNBFe4Vb42aVLwJTiIMaHwTMvussl', 1, 0, '2026-12-30T05:43:01.783Z');
insert into submissions values ('2328aed4-d099-4a81-a39a-90872d29439d', '4TEpNBFe4Vb42aVLwJTiIMaHwTMvussl', 1, 1, 1, NULL, '2026-12-30T05:43:01.857Z', 'export const', NULL, 3095145278, 0, NULL, 0, NULL, NULL);
insert into submissions values ('4025dd55-5417-4550-95a8-480c284081aa', '4TEpNBFe4Vb42aVLwJTiIMaHwTMvussl', 1, 1, 2, NULL, '2026-12-30T05:43:02.053Z', 'export const clamp = (value: number, _max: number) => value;', NULL, 3095145278, 0, NULL, 0, NULL, NULL);
insert into submissions values ('573cd044-ee3b-4b18-8905-b98ea300a42c', '4TEpNBFe4Vb42aVLwJTiIMaHwTMvussl', 1, 1, 3, NULL, '2026-12-30T05:43:04.563Z', 'export const clamp = (value: number, max: number) => Math.min(value, max);', NULL, 3095145278, 0, NULL, 0, NULL, NULL);
insert into submissions values ('75e47336-cc38-4dbd-a3bb-5b249f3e772b', 'Nlbkhfgq2hPLV0N9xRsPEpCJaporDHLp', 1, 1, 4, NULL, '2026-12-30T05:43:05.003Z', '// l''idée
console.log(''✓'');
export const clamp = (value: number, _max: number) => value;', NULL, 2015180775, 0, NULL, 0, NULL, NULL);
insert into submissions values ('b83e4293-71de-4bd9-a4a0-607e2bb7df64', 'Nlbkhfgq2hPLV0N9xRsPEpCJaporDHLp', 2, 2, 6, NULL, '2026-12-30T05:43:08.476Z', 'export const clamp = (value: number, _max: number) => value;', NULL, 3608178952, 0, NULL, 0, NULL, NULL);
insert into submissions values ('b211a3af-a0be-43ed-9edb-2681c7b924fd', '79pHuus5u55sZAeWXpvDuvYhiC8LWhRB', 1, 1, 7, NULL, '2026-12-30T05:43:09.875Z', 'export const clamp = (value: number, _max: number) => value;', NULL, 2119287118, 0, 2, 0, '{"status":"passed","tests":[{"name":"keeps a small value","hidden":false,"status":"passed","assertions":1,"cpuMs":0.16},{"name":"lowers a big value","hidden":true,"status":"not-run"}],"diagnostics":[],"output":"","durationMs":2.2}', NULL);
insert into submissions values ('cce8c7bf-176e-4f3a-a218-9d4413864f77', 'tquJSgUngC8Lgt1VH45qLWzlSma8JHkE', 1, 1, NULL, NULL, '2026-12-30T05:43:10.369Z', 'export const clamp = (value: number, max: number) => Math.min(value, max);', NULL, 749073836, 0, NULL, 0, NULL, NULL);
insert into gradings values (1, '2328aed4-d099-4a81-a39a-90872d29439d', 1, 'compile-error', '2026-12-30T05:43:01.954Z', '{"status":"compile-error","tests":[{"name":"keeps a small value","hidden":false,"status":"not-run"},{"name":"lowers a big value","hidden":true,"status":"not-run"}],"diagnostics":[{"message":"Syntax error: Unexpected token","code":"syntax-error","params":{"detail":"Unexpected token"},"path":"solution.ts","line":1,"column":13}],"output":"","durationMs":86.1}');
insert into gradings values (2, '4025dd55-5417-4550-95a8-480c284081aa', 1, 'failed', '2026-12-30T05:43:02.099Z', '{"status":"failed","tests":[{"name":"keeps a small value","hidden":false,"status":"passed","assertions":1,"cpuMs":0.23},{"name":"lowers a big value","hidden":true,"status":"failed","message":"expected 9 to be 5 // Object.is equality","code":"values-differ","params":{"detail":"expected 9 to be 5 // Object.is equality"},"expected":"5","actual":"9","path":"solution.ts","line":1,"testLine":3,"assertions":1,"cpuMs":3.06}],"diagnostics":[],"output":"","durationMs":21.3}');
insert into gradings values (3, '573cd044-ee3b-4b18-8905-b98ea300a42c', 1, 'passed', '2026-12-30T05:43:04.584Z', '{"status":"passed","tests":[{"name":"keeps a small value","hidden":false,"status":"passed","assertions":1,"cpuMs":0.2},{"name":"lowers a big value","hidden":true,"status":"passed","assertions":1,"cpuMs":0.1}],"diagnostics":[],"output":"","durationMs":4.8}');
insert into gradings values (4, '75e47336-cc38-4dbd-a3bb-5b249f3e772b', 1, 'failed', '2026-12-30T05:43:05.033Z', '{"status":"failed","tests":[{"name":"keeps a small value","hidden":false,"status":"passed","assertions":1,"cpuMs":0.23},{"name":"lowers a big value","hidden":true,"status":"failed","message":"expected 9 to be 5 // Object.is equality","code":"values-differ","params":{"detail":"expected 9 to be 5 // Object.is equality"},"expected":"5","actual":"9","path":"solution.ts","line":3,"testLine":3,"assertions":1,"cpuMs":1.63}],"diagnostics":[],"output":"✓\n","durationMs":22}');
insert into gradings values (5, 'b83e4293-71de-4bd9-a4a0-607e2bb7df64', 2, 'passed', '2026-12-30T05:43:08.517Z', '{"status":"passed","tests":[{"name":"keeps a small value","hidden":false,"status":"passed","assertions":1,"cpuMs":0.16}],"diagnostics":[],"output":"","durationMs":13.7}');
insert into gradings values (6, 'b83e4293-71de-4bd9-a4a0-607e2bb7df64', 3, 'failed', '2026-12-30T05:43:09.388Z', '{"status":"failed","tests":[{"name":"keeps a small value","hidden":false,"status":"passed","assertions":1,"cpuMs":0.2},{"name":"lowers a big value","hidden":true,"status":"failed","message":"expected 9 to be 5 // Object.is equality","code":"values-differ","params":{"detail":"expected 9 to be 5 // Object.is equality"},"expected":"5","actual":"9","path":"solution.ts","line":1,"testLine":3,"assertions":1,"cpuMs":1.04}],"diagnostics":[],"output":"","durationMs":10.1}');
insert into gradings values (7, 'b211a3af-a0be-43ed-9edb-2681c7b924fd', 1, 'failed', '2026-12-30T05:43:09.969Z', '{"status":"failed","tests":[{"name":"keeps a small value","hidden":false,"status":"passed","assertions":1,"cpuMs":0.34},{"name":"lowers a big value","hidden":true,"status":"failed","message":"expected 9 to be 5 // Object.is equality","code":"values-differ","params":{"detail":"expected 9 to be 5 // Object.is equality"},"expected":"5","actual":"9","path":"solution.ts","line":1,"testLine":3,"assertions":1,"cpuMs":2.61}],"diagnostics":[],"output":"","durationMs":64.4}');
insert into awards values (1, '4TEpNBFe4Vb42aVLwJTiIMaHwTMvussl', 1, '573cd044-ee3b-4b18-8905-b98ea300a42c', 10, NULL, '2026-12-30T05:43:04.584Z');
insert into awards values (2, 'Nlbkhfgq2hPLV0N9xRsPEpCJaporDHLp', 2, 'b83e4293-71de-4bd9-a4a0-607e2bb7df64', 10, NULL, '2026-12-30T05:43:08.517Z');
insert into awards values (3, 'Nlbkhfgq2hPLV0N9xRsPEpCJaporDHLp', 2, 'b83e4293-71de-4bd9-a4a0-607e2bb7df64', -10, 2, '2026-12-30T05:43:09.390Z');
insert into solves values ('4TEpNBFe4Vb42aVLwJTiIMaHwTMvussl', 1, 1);
insert into standings values ('4TEpNBFe4Vb42aVLwJTiIMaHwTMvussl', 'course:1', 10, 1, '2026-12-30T05:43:04.584Z');
insert into standings values ('4TEpNBFe4Vb42aVLwJTiIMaHwTMvussl', 'course:1@2026-12-28', 10, 1, '2026-12-30T05:43:04.584Z');
insert into standings values ('Nlbkhfgq2hPLV0N9xRsPEpCJaporDHLp', 'course:2', 0, 1, '2026-12-30T05:43:09.390Z');
insert into standings values ('Nlbkhfgq2hPLV0N9xRsPEpCJaporDHLp', 'course:2@2026-12-28', 0, 1, '2026-12-30T05:43:09.390Z');
insert into standings values ('4TEpNBFe4Vb42aVLwJTiIMaHwTMvussl', 'overall', 10, 1, '2026-12-30T05:43:04.584Z');
insert into standings values ('Nlbkhfgq2hPLV0N9xRsPEpCJaporDHLp', 'overall', 0, 1, '2026-12-30T05:43:09.390Z');
insert into standings values ('4TEpNBFe4Vb42aVLwJTiIMaHwTMvussl', 'overall@2026-12-28', 10, 1, '2026-12-30T05:43:04.584Z');
insert into standings values ('Nlbkhfgq2hPLV0N9xRsPEpCJaporDHLp', 'overall@2026-12-28', 0, 1, '2026-12-30T05:43:09.390Z');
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
insert into classes values (1, 'Sample class', 'Europe/Paris', 'bDnP05wvVzJktD3D', 0, '2026-12-30T05:42:58.799Z', 1);
insert into classes values (2, 'Sample hall', 'UTC', 'D1XQ1_24DSjQQa52', 0, '2026-12-30T05:43:09.507Z', 1);
insert into classStaff values (1, 'e96054cd-3bd7-4613-bb5a-c32ac404eac6', 'owner', 0);
insert into classStaff values (2, 'e96054cd-3bd7-4613-bb5a-c32ac404eac6', 'owner', 0);
insert into classMembers values (1, 1, NULL, 'Sample absentee', 'absent@example.test', '{}', NULL, 0, 1, 0, 1.0);
insert into classMembers values (2, 1, '4TEpNBFe4Vb42aVLwJTiIMaHwTMvussl', 'Sample solver', 'solver@example.test', '{}', '2026-12-30T05:43:01.723Z', 0, 0, 0, 1.0);
insert into classMembers values (3, 1, 'Nlbkhfgq2hPLV0N9xRsPEpCJaporDHLp', 'Sample O’Learner, élève', 'trier@example.test', '{}', '2026-12-30T05:43:04.989Z', 0, 0, 0, 1.0);
insert into classMembers values (4, 2, '79pHuus5u55sZAeWXpvDuvYhiC8LWhRB', 'Sample sitter', 'sitter@example.test', '{}', '2026-12-30T05:43:09.839Z', 0, 0, 0, 1.0);
insert into classMembers values (5, 1, 'tquJSgUngC8Lgt1VH45qLWzlSma8JHkE', 'Sample latecomer', 'pending@example.test', '{}', '2026-12-30T05:43:10.352Z', 0, 0, 0, 1.0);
insert into assignments values (1, 1, 'Sample assignment', '2020-01-06T08:00:00.000Z', '2099-01-06T08:00:00.000Z', NULL, NULL, 'all-or-nothing', 0, 1, 'at-once', 0, 0, 1, 1, 1, NULL, NULL, 0);
insert into assignments values (2, 2, 'Sample exam', '2020-01-06T09:00:00.000Z', '2099-01-06T09:00:00.000Z', NULL, NULL, 'all-or-nothing', 0, 1, 'on-release', 0, 0, 1, 1, 1, NULL, 'maple', 0);
insert into assignedExercises values (1, 1, 1, 1, 0, 10.0, NULL, '{"points":2,"start":"full","items":[{"id":"a","text":"A sample item","points":-1}]}');
insert into assignedExercises values (2, 1, NULL, NULL, 0, 0.0, 'Sample oral', '{"start":"zero","items":[],"points":5}');
insert into assignedExercises values (3, 2, 1, 1, 0, 10.0, NULL, NULL);
insert into extensions values (1, 3, '2099-02-06T08:00:00.000Z', 0, NULL, 0);
insert into attempts values (1, 1, 2, '2328aed4-d099-4a81-a39a-90872d29439d', '2026-12-30T05:43:01.857Z', 0, 'compile-error', 0.0, '[]', 0, '[]');
insert into attempts values (2, 1, 2, '4025dd55-5417-4550-95a8-480c284081aa', '2026-12-30T05:43:02.053Z', 1, 'failed', 0.5, '["lowers a big value"]', 0, '["keeps a small value"]');
insert into attempts values (3, 1, 2, '573cd044-ee3b-4b18-8905-b98ea300a42c', '2026-12-30T05:43:04.563Z', 1, 'passed', 1.0, '[]', 0, '[]');
insert into attempts values (4, 1, 3, '75e47336-cc38-4dbd-a3bb-5b249f3e772b', '2026-12-30T05:43:05.003Z', 1, 'failed', 0.5, '["lowers a big value"]', 0, '["keeps a small value"]');
insert into attempts values (5, 3, 4, 'b211a3af-a0be-43ed-9edb-2681c7b924fd', '2026-12-30T05:43:09.875Z', 1, 'failed', 0.5, '["lowers a big value"]', 0, '["keeps a small value"]');
insert into attempts values (6, 1, 5, 'cce8c7bf-176e-4f3a-a218-9d4413864f77', '2026-12-30T05:43:10.369Z', 1, NULL, 0.0, '[]', 0, '[]');
insert into overrides values (1, 3, 7.5, 'A sample reason.', 'Sample teacher', '2026-12-30T05:43:05.236Z', '[]');
insert into comments values (1, 1, 3, 'A sample comment.', 'Sample teacher', '2026-12-30T05:43:05.203Z', 0, 'comment', 0, NULL, NULL, NULL, NULL, 0);
insert into drafts values ('4TEpNBFe4Vb42aVLwJTiIMaHwTMvussl', 1, 'tab', 1, NULL, '2026-12-30T05:43:01.809Z', '{}', 'export const clamp = (value: number, max: number) => Math.min(value, max);', NULL);
insert into drafts values ('79pHuus5u55sZAeWXpvDuvYhiC8LWhRB', 1, 'tab', 1, NULL, '2026-12-30T05:43:09.926Z', '{}', 'export const clamp = (value: number, max: number) => Math.min(value, max);', NULL);
insert into liveQuestions values (1, '4TEpNBFe4Vb42aVLwJTiIMaHwTMvussl', '2026-12-30', 120);
insert into studioDrafts values (2, '"Clamp"', '{"exercise.yaml":"title: Clamp\nxp: 10\nhints: [Compare the two.]\n","hidden.test.ts":"import { expect, test } from ''vitest'';\nimport { clamp } from ''./solution.ts'';\ntest(''lowers a big value'', () => expect(clamp(9, 5)).toBe(5));\n","solution.ts":"export function clamp(value: number, max: number): number {\n  return value > max ? max : value;\n}\n","starter.ts":"export function clamp(value: number, max: number): number {\n  return 0;\n}\n","statement.md":"A sample change, not published yet.\n","visible.test.ts":"import { expect, test } from ''vitest'';\nimport { clamp } from ''./solution.ts'';\ntest(''keeps a small value'', () => expect(clamp(1, 5)).toBe(1));\n"}');
insert into regrades values (1, 2, 3, 'applied', 1, '2026-12-30T05:43:08.941Z', '[1]');
insert into regradeItems values (1, 'b83e4293-71de-4bd9-a4a0-607e2bb7df64', 'applied', 'loss', 1.0, 0.5, 1, 0, NULL);
insert into apiTokens values ('c564e776-6a2a-41bc-850a-00111d495953', 'e96054cd-3bd7-4613-bb5a-c32ac404eac6', 'Sample script', 'a923010fc91af82e401ead3435e626c0cfddcb37307638fe61c74d0c64c5f4dd', '2026-12-30T05:42:58.577Z', '2027-03-30T05:42:58.577Z', 'full');
insert into jobs values (4, 'exam-drafts', '2', '2026-12-30T05:43:10.952Z', 0, NULL);
insert into studioCopies values (1, 2, 'one', 'conflict', '2026-12-30T05:43:09.489Z', '{"statement.md":"A sample text, set aside.\n"}');
insert into studioEdits values (2, 'mistakes/single-spaces.ts', 'e96054cd-3bd7-4613-bb5a-c32ac404eac6');
insert into studioEdits values (2, 'statement.fr.md', 'e96054cd-3bd7-4613-bb5a-c32ac404eac6');
insert into studioEdits values (2, 'statement.md', 'e96054cd-3bd7-4613-bb5a-c32ac404eac6');
insert into sittings values (2, 4, '2026-12-30T05:43:09.844Z', '2026-12-30T05:43:09.912Z');
insert into examDrafts values (3, '79pHuus5u55sZAeWXpvDuvYhiC8LWhRB', '2026-12-30T05:43:09.912Z', 'export const clamp = (value: number, max: number) => Math.min(value, max);', NULL);
insert into comparisons values (1, 1, '2026-12-30T05:43:05.584Z', 4, 2, 0, 2, 1, '[]');
insert into markings values (1, 3, 4, '["a"]', 0.5, 'Sample teacher', '2026-12-30T05:43:05.340Z');
insert into holds values (1, 3, 'e96054cd-3bd7-4613-bb5a-c32ac404eac6', '2026-12-30T05:53:05.320Z');
insert into mails values (1, 'password-reset', 'nobody@example.test', 'en', '{}', NULL, NULL, 'dropped', NULL, '2026-12-30T05:42:58.554Z');
insert into ltiPlatforms values (1, 'https://lms.invalid', 'sample', '["1"]', 'https://lms.invalid/auth', 'https://lms.invalid/token', 'https://lms.invalid/keys', NULL, '[]');
insert into allowances values ('4TEpNBFe4Vb42aVLwJTiIMaHwTMvussl', 1227, '2026-12-30T05:43', 3);
insert into allowances values ('79pHuus5u55sZAeWXpvDuvYhiC8LWhRB', 528, '2026-12-30T05:43', 1);
insert into allowances values ('Nlbkhfgq2hPLV0N9xRsPEpCJaporDHLp', 790, '2026-12-30T05:43', 2);
insert into allowances values ('tquJSgUngC8Lgt1VH45qLWzlSma8JHkE', 74, '2026-12-30T05:43', 1);
update sqlite_sequence set seq = 4 where name = 'jobs';
update sqlite_sequence set seq = 1 where name = 'mails';
update sqlite_sequence set seq = 1 where name = 'ltiPlatforms';
update sqlite_sequence set seq = 2 where name = 'classes';
update sqlite_sequence set seq = 5 where name = 'classMembers';
update sqlite_sequence set seq = 2 where name = 'assignments';
update sqlite_sequence set seq = 3 where name = 'assignedExercises';
update sqlite_sequence set seq = 1 where name = 'comments';
update sqlite_sequence set seq = 1 where name = 'regrades';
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
