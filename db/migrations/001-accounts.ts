// better-auth sets the shape of the first four tables. `role` and `disabled` are ours.
export default `
create table users (
  id text primary key,
  name text not null,
  email text not null unique,
  emailVerified integer not null default 0,
  image text,
  role text not null default 'learner' check (role in ('learner', 'instructor', 'admin')),
  disabled integer not null default 0,
  createdAt text not null,
  updatedAt text not null
) strict;
create index usersByRole on users (role);

create table credentials (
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

create table sessions (
  id text primary key,
  userId text not null references users on delete cascade,
  token text not null unique,
  ipAddress text,
  userAgent text,
  expiresAt text not null,
  createdAt text not null,
  updatedAt text not null
) strict;
create index sessionsByUser on sessions (userId);

create table verifications (
  id text primary key,
  identifier text not null,
  value text not null,
  expiresAt text not null,
  createdAt text not null,
  updatedAt text not null
) strict;

create table links (
  tokenHash text primary key,
  purpose text not null,
  role text,
  email text,
  userId text references users on delete cascade,
  expiresAt text not null
) strict;

create table site (
  id integer primary key check (id = 1),
  url text not null default '',
  signUp text not null default 'open'
) strict;
insert into site (id) values (1);

create table auditEvents (
  id integer primary key,
  at text not null,
  actor text,
  action text not null,
  details text not null
) strict;
`;
