export default `
create table apiTokens (
  id text primary key,
  userId text not null references users on delete cascade,
  name text not null,
  tokenHash text not null unique,
  createdAt text not null,
  expiresAt text
) strict;
create index apiTokensByUser on apiTokens (userId);

alter table auditEvents add column address text;
`;
