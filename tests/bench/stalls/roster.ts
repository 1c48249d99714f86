// A class of 10,000 from a roster, and all that is done with its rows.
import * as contract from '../../../server/contract/index.ts';
import { tokenOf } from '../../support/server-client.ts';
import type { Group } from './run-group.ts';
import { upTo } from './samples.ts';

const { mailClaimLinks } = contract.mailRoutes;

export const roster: Group = {
  routes: {
    ...contract.classRoutes,
    ...contract.rosterRoutes,
    ...contract.memberRoutes,
    mailClaimLinks,
  },
  async run({ user, size, measureJob }) {
    const { call, measure, measureEach } = await user('instructor');
    const [learner, assistant] = [await user('learner'), await user('learner')];
    const body = { name: 'Sample', timeZone: 'UTC' };
    const params = { class: (await measure('createClass', { body }, 'one')).id };
    await measure(
      'deleteClass',
      { params: { class: (await call('createClass', { body })).id } },
      'an empty one',
    );

    const input = '10,000 rows';
    const headers = { 'agreed-marks': 'none' };
    const sheet = (line: (n: number) => string) => {
      const lines = [
        'Name,Email,ID number,Section,Group,Department',
        ...upTo(size(10_000)).map(line),
      ];
      return { params, headers, file: Buffer.from(lines.join('\n')) };
    };
    const filler = 'x'.repeat(200);
    const shuffled = (n: number) => (n * 7919) % 10_007;
    const full = sheet(
      (n) => `Sample learner ${shuffled(n)},s${n}@example.test,${n},S${n % 40},${filler},${filler}`,
    );
    const namesakes = sheet((n) => `Sample learner,s${n}@example.test,${n},,,`);
    await measure('previewRoster', namesakes, `${input} with one name`);
    await measure('previewRoster', full, `${input}, 5 MB`);
    await measure('importRoster', full, `${input}, 5 MB`, { rows: [{ outcome: 'added' }] });
    await measure('importRoster', full, 'the same again', { rows: [{ outcome: 'unchanged' }] });
    await measure('issueClaimLinks', { params, body: { reissue: false } }, input);
    await measure('issueClaimLinks', { params, body: { reissue: true } }, `${input}, anew`);
    await measureEach(['listClasses', 'getClass', 'listTwins'], params, input);

    const [first, second, third] = (await measure('listClassMembers', { params }, input)).members;
    const member = { ...params, member: first!.id };
    const { url } = await measure(
      'reissueClaimLink',
      { params: member, headers, body: { detach: false } },
      input,
    );
    await learner.measureEach(['getClaim', 'claimRow'], { token: tokenOf(url) }, input);
    const { joinUrl } = await measure('changeClass', { params, body: { joinLink: 'new' } }, input);
    await assistant.measureEach(['getJoinLink', 'joinClass'], { token: tokenOf(joinUrl!) }, input);
    const staff = { ...params, email: assistant.email };
    await measure('setClassStaff', { params: staff, headers, body: { role: 'assistant' } }, input);
    await measureEach(['listClassStaff', 'removeClassStaff'], staff, input);

    await measure('previewMerge', { params: member, query: { other: second!.id } }, input);
    await measure('mergeMembers', { params: member, headers, body: { other: second!.id } }, input);
    const leaving = { params: { ...params, member: third!.id }, headers };
    await measure('removeClassMember', leaving, input);
    await measure('listRemovedMembers', { params }, input);
    await measure('restoreMember', leaving, input);
    await measure('copyClass', { params, body: { name: 'Next', startsOn: '2030-01-01' } }, input);
    await measure('mailClaimLinks', { params, body: {} }, input, { queued: size(10_000) - 2 });
    await measureJob('class-mail', input);
  },
};
