// A site with 100,000 accounts, and every way into one.
import { createHash, randomUUID } from 'node:crypto';
import * as contract from '../../../server/contract/index.ts';
import { systemRoutes } from '../../../server/contract/system.ts';
import { createClient, PASSWORD, sampleAccount, tokenOf } from '../../support/server-client.ts';
import type { Group } from './run-group.ts';
import { counter, upTo } from './samples.ts';

const mailRoutes = Object.entries(contract.mailRoutes).filter(
  ([name]) => name !== 'mailClaimLinks',
);

export const admin: Group = {
  routes: {
    ...contract.accountRoutes,
    ...contract.adminRoutes,
    ...contract.apiTokenRoutes,
    ...contract.demoRoutes,
    ...contract.leaderboardRoutes,
    ...contract.monitoringRoutes,
    ...systemRoutes,
    ...Object.fromEntries(mailRoutes),
  },
  async run({ url, user, watch, size, sql, finishJobs }) {
    const { call, measure, measureEach } = await user('admin');
    const [learner, visitor] = [await user('learner'), watch(createClient(url))];
    const [now, later] = [new Date().toISOString(), '2999-01-01T00:00:00.000Z'];
    sql.exec(`begin; ${counter(size(100_000))} insert into users (id, name, email, createdAt, updatedAt)
      select 'sample-' || n, 'Sample learner ' || (n * 7919 % 100003), n || '@example.test', '', '' from counter;
      insert into standings select id, 'overall', rowid % 5000, 1, '${now}' from users where id like 'sample-%';
      insert into auditEvents (at, actor, action, details)
      select '${now}', email, 'token-revoked', '{"name":"Sample"}' from users;
      insert into mails (kind, address, language, facts, status, createdAt)
      select 'marks', email, 'en', '{}', iif(rowid % 10, 'sent', 'refused'), '${now}' from users;
      ${counter(size(10_000))} insert into links (tokenHash, purpose, role, expiresAt)
      select n, 'invitation', 'learner', '${later}' from counter; commit`);

    const input = '100,000 accounts';
    await measureEach(['getHealth', 'getOpenApi', 'getDemo', 'getSettings', 'getMe'], {}, input);
    await measureEach(['getStatus', 'getMetrics', 'listFailedMail'], {}, input);
    const lastPage = { query: { limit: 500, offset: size(100_000) - 500 } };
    await measure('listUsers', lastPage, `${input}, the last page`);
    await measure('listUsers', { query: { search: 'learner 99' } }, `${input}, a search`);
    await measure('listAuditEvents', lastPage, '100,000 events, the last page');
    await measure('getLeaderboard', { query: { limit: 100 } }, input);
    await measure('changeUser', { params: { id: 'sample-1' }, body: { disabled: true } }, input);
    const ssoDomains = upTo(100).map((n) => `d${n}.example.test`);
    await measure('changeSettings', { body: { ssoDomains } }, '100 domains');

    const invited = '10,000 invitations';
    const { invitations } = await measure('listInvitations', {}, invited);
    await measure('cancelInvitation', { params: invitations[0]! }, invited);
    const invitation = {
      token: tokenOf((await measure('issueInvitation', { body: {} }, invited)).url),
    };
    await visitor.measure('getLink', { params: invitation }, invited);
    await visitor.measure('acceptInvitation', { params: invitation, body: sampleAccount() }, input);

    for (const n of upTo(49)) await call('createApiToken', { body: { name: `Token ${n}` } });
    const token = await measure('createApiToken', { body: { name: 'Sample' } }, '50 tokens');
    await measureEach(['listApiTokens', 'revokeApiToken'], token, '50 tokens');
    const login = await visitor.measure('startLogin', { body: { name: 'Sample' } }, input);
    await learner.measure('getLogin', { params: login }, input);
    await learner.measure('answerLogin', { params: login, body: { approve: true } }, input);
    await visitor.measure('collectLogin', { params: login, body: login }, input, { granted: {} });

    const { email } = learner;
    await measure('sendTestMail', { body: { email } }, input, { status: 'sent' });
    await visitor.measure('askForReset', { body: { email } }, input);
    await learner.measure('askForVerification', {}, input);
    await finishJobs('mail');
    const mailed = { token: randomUUID() };
    const setToken = sql.prepare(
      `update links set mailedHash = ? where purpose = 'verification' and mailedTo = '${email}'`,
    );
    setToken.run(createHash('sha256').update(mailed.token).digest('hex'));
    await learner.measure('verifyAddress', { params: mailed }, input);
    const change = { password: PASSWORD, newPassword: 'x'.repeat(128) };
    await learner.measure('changePassword', { body: change }, input);
    const reset = await measure('issuePasswordReset', { params: learner }, input);
    await visitor.measure(
      'resetPassword',
      { params: { token: tokenOf(reset.url) }, body: change },
      input,
    );
  },
};
