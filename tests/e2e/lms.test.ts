import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import {
  expectAccessible,
  expectText,
  follow,
  openTab,
  press,
  pressExactly,
  sendAccountForm,
  signIn,
  typeCode,
} from '../support/browser-actions.ts';
import { describeBrowser } from '../support/browser.ts';
import { usePlatform } from '../support/lms/platform.ts';
import { scoresOf } from '../support/lms/world.ts';
import { PASSWORD } from '../support/server-client.ts';
import { RIGHT, useServer } from '../support/server.ts';

const lms = await usePlatform();

async function blockThirdPartyCookies(page: Page) {
  const devTools = await page.context().newCDPSession(page);
  await devTools.send('Network.enable');
  await devTools.send('Network.setCookieControls', { enableThirdPartyCookieRestriction: true });
  return page;
}

/** Opens a page of the LMS that has this address in a frame. */
async function inFrame(page: Page, src: string) {
  await page.goto(`${lms.url}/frame?${new URLSearchParams({ src })}`);
  return page.frameLocator('iframe');
}

/** Follows a link of the LMS, presses our button in its frame, and gives the window that opens. */
async function launch(page: Page, ...ids: string[]) {
  const frame = await inFrame(page, `/start/${ids.join('/')}`);
  const opening = page.context().waitForEvent('page');
  await frame.getByRole('button', { name: 'Open Toolsmith' }).click();
  return opening;
}

describeBrowser('inside an LMS, with third-party cookies blocked', (newPage) => {
  const server = useServer();

  test('a mark that is overridden while the LMS is down reaches it after a restart', async () => {
    const baseURL = server.running.url;
    const [admin, known] = [await server.user('admin'), await server.user('instructor')];
    const course = lms.addCourse('Sample <b>course</b>');
    const teacher = course.enrol('instructor', { email: known.email });
    const pupil = course.enrol('learner');
    course.enrol('learner');

    // The admin pastes one URL.
    const staff = await newPage({ baseURL }).then(blockThirdPartyCookies);
    await signIn(staff, { email: admin.email, password: PASSWORD });
    await staff.goto('/admin/lms');
    await press(staff, 'Make a registration URL');
    const url = await staff.getByLabel('Registration URL').inputValue();
    await expectAccessible(staff);
    // A cookie that asks to be sent to a frame is sent to our own window only.
    const probe = { name: 'probe', value: '1', sameSite: 'None', secure: true } as const;
    await staff.context().addCookies([{ ...probe, domain: '127.0.0.1', path: '/' }]);
    const sentTo = async (path: string, go: () => Promise<unknown>) => {
      const [answer] = await Promise.all([staff.waitForResponse(new RegExp(`:\\d+${path}`)), go()]);
      return answer.request().headerValue('cookie');
    };
    expect(await sentTo('/healthz', () => staff.goto('/healthz'))).toContain('probe');
    expect(
      await sentTo('/lti/register', () => inFrame(staff, lms.registrationUrl(url))),
    ).toBeNull();
    await expectText(staff.locator('output'), 'org.imsglobal.lti.close');

    // The instructor links the account that they had, makes the class, and picks a new assignment.
    const picker = await launch(staff, course.id, teacher.id);
    await press(picker, 'Sign in to my other account');
    await picker.waitForURL('**/sign-in');
    await sendAccountForm(picker, { email: known.email, password: PASSWORD });
    await press(picker, 'Link the accounts');
    await expectText(picker.getByRole('heading', { level: 1 }), course.title);
    await press(picker, 'Create the class');
    await follow(picker, 'New assignment');
    await picker.getByLabel('Title').fill('Week 1');
    await picker.getByRole('checkbox', { name: 'Clamp' }).check();
    await pressExactly(picker, 'Create the assignment');
    await picker.getByRole('button', { name: 'Choose Week 1' }).waitFor();
    await expectAccessible(picker);
    await Promise.all([picker.waitForEvent('close'), press(picker, 'Choose Week 1')]);
    await expectText(staff.locator('output'), 'picked');
    const link = course.links[0]!;
    expect(link).toMatchObject({ title: 'Week 1', column: { scoreMaximum: 10 } });

    // A learner who has never been here solves it.
    const learner = await launch(
      await newPage().then(blockThirdPartyCookies),
      course.id,
      pupil.id,
      link.id,
    );
    await typeCode(learner, RIGHT);
    await press(learner, /^Submit/);
    await expect.poll(() => scoresOf(link.column, pupil)).toEqual([10]);
    await learner.close();

    const gradebook = await launch(staff, course.id, teacher.id, link.id);
    const [main, dialog] = [gradebook.getByRole('main'), gradebook.getByRole('dialog')];
    await expectText(main, '1 sent, 0 waiting');
    const marksUrl = gradebook.url();
    await openTab(gradebook, 'Learners');
    await expectText(main, '1 learner has yet to join');
    expect(await main.getByRole('button', { name: 'Download links' }).count()).toBe(0);
    await gradebook.goto(marksUrl);
    lms.isDown = true;
    await main.getByRole('grid').getByRole('button', { name: 'Passed' }).click();
    await dialog.getByLabel('New score').fill('7.5');
    await dialog.getByLabel('Reason').fill('Oral');
    await pressExactly(gradebook, 'Override the score');
    await expectText(dialog, '7.5 / 10');
    await pressExactly(gradebook, 'Close');
    await press(gradebook, 'Details');
    await expectText(dialog, 'did not answer');
    await expectText(dialog, '0 sent, 1 waiting');
    await expectAccessible(gradebook);
    await gradebook.close();

    await server.running.close();
    expect(scoresOf(link.column, pupil)).toEqual([10]);
    lms.isDown = false;
    await server.restart();
    await expect.poll(() => scoresOf(link.column, pupil)).toEqual([10, 7.5]);
    expect((await known.call('listClasses')).classes).toMatchObject([{ name: course.title }]);

    // The LMS moves, and its accounts follow only once the admin says that it is the same.
    const settings = await newPage({ baseURL: server.running.url, expectedNoise: /status of 409/ });
    await signIn(settings, { email: admin.email, password: PASSWORD });
    await settings.goto('/admin/lms');
    await press(settings, 'Edit');
    await settings.getByLabel('Issuer').fill('https://moved.example.test');
    await pressExactly(settings, 'Save');
    await expectText(settings.getByRole('dialog'), 'the new one would get their accounts');
    await settings.getByLabel('It is the same LMS').check();
    await pressExactly(settings, 'Save');
    await expectText(settings.getByRole('main'), 'https://moved.example.test');
  });
});
