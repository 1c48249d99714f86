// An LMS course of 10,000, whose marks all wait to be sent.
import * as contract from '../../../server/contract/index.ts';
import { launch } from '../../support/lms/actions.ts';
import { startPlatform } from '../../support/lms/platform.ts';
import { ROLES, SAMPLE_PLATFORM } from '../../support/lms/world.ts';
import type { Group } from './run-group.ts';
import { DISPATCHER, upTo } from './samples.ts';

export const lms: Group = {
  routes: {
    ...contract.lmsClassRoutes,
    ...contract.lmsLaunchRoutes,
    ...contract.lmsPlatformRoutes,
  },
  async run({ user, watch, size, sql, finishJobs, measureJob }) {
    const admin = await user('admin');
    const body = {
      ...SAMPLE_PLATFORM,
      deploymentIds: upTo(size(1000)).map((n) => `${n}`.padEnd(255, 'x')),
    };
    const ids = '1,000 deployments';
    const added = { platform: (await admin.measure('addLmsPlatform', { body }, ids)).id };
    await admin.measure('changeLmsPlatform', { params: added, body }, ids);
    await admin.measureEach(['getLmsSetup', 'rotateLmsKey', 'removeLmsPlatform'], added, ids);

    using platform = await startPlatform();
    await fetch(
      platform.registrationUrl((await admin.measure('issueLmsRegistration', {}, 'one')).url),
    );
    const course = platform.addCourse();
    const people = upTo(size(10_000)).map(() => course.enrol('learner'));
    // In one page, as Moodle sends them.
    const members = people.map(({ id, name, email }) => ({
      user_id: id,
      name,
      email,
      roles: ROLES.learner,
    }));
    platform.intercept = ({ path }, response) =>
      path.endsWith('/members') && response.json({ members });

    const input = '10,000 learners';
    const launched = await launch(platform, { course, person: course.enrol('instructor') });
    const { call, measure, measureEach } = watch(launched);
    const params = { class: (await call('listClasses')).classes[0]!.id };
    const period = { opensAt: '2020-01-01T08:00', deadline: '2099-01-01T08:00' };
    const work = { title: 'Week 1', ...period, exercises: [DISPATCHER] };
    const choice = { assignment: (await call('createAssignment', { params, body: work })).id };
    await finishJobs('lms-course');
    await measure('syncClassLms', { params }, input);
    await finishJobs('lms-course');
    await measureJob('lms-course', input, () => call('syncClassLms', { params }));
    await finishJobs('lms-course');
    const ofLaunch = { launch: launched.path.split('/').at(-1)! };
    await measure('continueLmsLaunch', { params: ofLaunch, body: choice }, input, {
      step: 'return',
    });

    const learner = watch(
      await launch(platform, { course, person: people[0]!, link: course.menu }),
    );
    await learner.measure('listLmsIdentities', {}, input, { canMove: true });
    const ticket = await learner.measure('startLmsMove', {}, input);
    await (await user('learner')).measure('finishLmsMove', { body: ticket }, input);

    sql.exec(`insert into attempts (assignedExerciseId, memberId, receivedAt, status, passedShare)
      select assigned.id, member.id, '2021-01-01T08:00:00.000Z', 'passed', 1
      from assignedExercises as assigned, classMembers as member`);
    await measure('addLmsColumn', { params, body: choice }, input);
    await measure('getClassLms', { params }, input, {
      course: { assignments: [{ state: 'sending' }] },
    });
    await measure('resendLmsMarks', { params, body: { ...choice, all: true } }, input);
    await measureJob('lms-marks', input);
    await measureEach(['unlinkClassLms'], params, input);
  },
};
