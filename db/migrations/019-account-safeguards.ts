// Only better-auth's sign-up sets the flag, and the first way into the account clears it for good.
const unfinishedSignUps = `
alter table users add column signUpUnfinished integer not null default 0;
update users set signUpUnfinished = 1 where id not in (
  select userId from credentials union select userId from sessions union select userId from submissions
);
create trigger finishSignUpByCredentials after insert on credentials
begin
  update users set signUpUnfinished = 0 where id = new.userId and signUpUnfinished;
end;
create trigger finishSignUpBySession after insert on sessions
begin
  update users set signUpUnfinished = 0 where id = new.userId and signUpUnfinished;
end;
`;

// The first release left a deleted user's address in the log. Their name is lost, so each of the
// staff gets a number, which still shows what one person did. An invitation's link went only when it
// was used or its user was deleted, so an address that still has one never had an account.
const deletedUsers = `
create temp table deleted as
select actor as email from auditEvents where actor is not null
union select details ->> 'user' from auditEvents
where details ->> 'user' is not null and not (
  action = 'invitation-issued' and details ->> 'user' in (select coalesce(email, '') from links))
except select email from users;
update auditEvents set actor = '(deleted)', address = null
where actor in deleted
  and action in ('account-created', 'password-reset', 'token-created', 'token-revoked');
create temp table staff as
select actor as email, row_number() over (order by min(id)) as number
from auditEvents where actor in deleted group by actor;
update auditEvents set actor = '#' || number || ' (deleted)' from staff where actor = email;
update auditEvents set details = json_set(details, '$.user', '(deleted)')
where details ->> 'user' in deleted;
drop table staff;
drop table deleted;
`;

// A link that is already out was made just after its audit event, which names who made it.
const linkIssuers = `
alter table links add column issuerId text references users on delete cascade;
create temp table issuers as
select tokenHash, (
  select actor from auditEvents
  where action = purpose || '-issued'
    and at <= strftime('%Y-%m-%dT%H:%M:%fZ', expiresAt, iif(purpose = 'invitation', '-14 days', '-1 days'))
  order by id desc
) as email
from links where purpose in ('invitation', 'password-reset');
update links set issuerId = (
  select id from issuers join users using (email)
  where issuers.tokenHash = links.tokenHash and users.role = 'admin' and not disabled
);
delete from links
where issuerId is null and tokenHash in (select tokenHash from issuers where email is not null);
drop table issuers;
`;

const leaderboardSwitches = `
alter table site add column leaderboards text not null default 'public'
  check (leaderboards in ('public', 'signed-in', 'off'));
alter table classes add column leaderboard integer not null default 1;
`;

export default unfinishedSignUps + deletedUsers + linkIssuers + leaderboardSwitches;
