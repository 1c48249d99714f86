export default `
alter table classMembers add column fromRoster integer not null default 0;
alter table links add column memberId integer references classMembers on delete cascade;
create index linksByMember on links (memberId) where memberId is not null;
alter table site add column demo integer not null default 0;
`;
