import { Argument, type Command, Option } from 'commander';
import { explainToOperator } from '../server/base/database-file.ts';
import type { ManagedUser, Role, Settings } from '../server/contract/index.ts';
import type { Terminal } from '../server/identity/admin/terminal.ts';
import { dataSetting } from './settings/setting.ts';
import { printableLine } from './terminal/printable.ts';

const ROLES: Role[] = ['learner', 'instructor', 'admin'];

export function addUserCommand(program: Command): void {
  const user = program
    .command('user')
    .description('manage accounts, whether or not the server is running')
    .addOption(dataSetting())
    .configureHelp({ showGlobalOptions: true });

  async function run(task: (terminal: Terminal) => Promise<string>): Promise<void> {
    const { withTerminal } = await import('../server/identity/admin/terminal.ts');
    const output = await withTerminal(user.opts<{ data: string }>().data, task).catch(
      (error: Error) => user.error(`error: ${explainToOperator(error, user.opts().data)}`),
    );
    if (output) console.log(output);
  }

  user
    .command('list')
    .description('list the users, or those whose name or e-mail address contains a text')
    .argument('[search]', 'text to look for')
    .option('--json', 'print a line of JSON for each')
    .action((search: string | undefined, { json }: { json?: boolean }) =>
      run(async ({ listUsers }) =>
        (await listUsers(search ?? ''))
          .map((one) => (json ? printableLine(JSON.stringify(one)) : line(one)))
          .join('\n'),
      ),
    );
  user
    .command('invite')
    .description('print a one-time link that creates an account')
    .argument('[email]', 'the only address that may use it')
    .addOption(new Option('--role <role>', 'role of the account').choices(ROLES).default('learner'))
    .action((email: string | undefined, { role }: { role: Role }) =>
      run(async ({ invite }) => (await invite(role, email)).url),
    );
  user
    .command('invitations')
    .description('list the invitations that can still be used')
    .action(() =>
      run(async ({ listInvitations }) =>
        (await listInvitations())
          .map(
            ({ id, role, email, expiresAt }) =>
              `${id}  ${role.padEnd(10)}  until ${expiresAt.slice(0, 10)}  ${email ?? 'any address'}`,
          )
          .join('\n'),
      ),
    );
  user
    .command('cancel-invitation <id>')
    .description('stop an invitation from being used')
    .action((id: string) => run(({ cancelInvitation }) => cancelInvitation(id).then(() => '')));
  user
    .command('reset-password <email>')
    .description('print a one-time link that sets a new password')
    .action((email: string) => run(async ({ resetPassword }) => (await resetPassword(email)).url));
  user
    .command('sign-in <email>')
    .description('print a one-time link that signs in with no password, for an hour')
    .action((email: string) => run(async ({ signIn }) => (await signIn(email)).url));
  user
    .command('set-role <email>')
    .description('change a role')
    .addArgument(new Argument('<role>').choices(ROLES))
    .action((email: string, role: Role) =>
      run(async ({ changeUser }) => line(await changeUser(email, { role }))),
    );
  user
    .command('disable <email>')
    .description('sign a user out and keep them out; their work stays')
    .action((email: string) =>
      run(async ({ changeUser }) => line(await changeUser(email, { disabled: true }))),
    );
  user
    .command('enable <email>')
    .description('let a disabled user sign in again')
    .action((email: string) =>
      run(async ({ changeUser }) => line(await changeUser(email, { disabled: false }))),
    );
  user
    .command('sign-up')
    .description('open sign-up to anyone, or restrict it to invitations')
    .addArgument(new Argument('<mode>').choices(['open', 'invitation']))
    .action((signUp: Settings['signUp']) =>
      run(async ({ changeSettings }) => `Sign-up: ${(await changeSettings({ signUp })).signUp}`),
    );
  user
    .command('passwords')
    .description('take passwords, or leave only single sign-on')
    .addArgument(new Argument('<mode>').choices(['on', 'off']))
    .action((mode: 'on' | 'off') =>
      run(async ({ changeSettings }) => {
        await changeSettings({ passwords: mode === 'on' });
        return `Passwords: ${mode}`;
      }),
    );
  user
    .command('visitors')
    .description('let visitors run tests and open hints while sign-up is open, or stop them')
    .addArgument(new Argument('<mode>').choices(['on', 'off']))
    .action((mode: 'on' | 'off') =>
      run(async ({ changeSettings }) => {
        await changeSettings({ visitorsCanTry: mode === 'on' });
        return `Visitors: ${mode}`;
      }),
    );
  user
    .command('leaderboards')
    .description('choose who sees the leaderboards')
    .addArgument(new Argument('<mode>').choices(['public', 'signed-in', 'off']))
    .action((mode: Settings['leaderboards']) =>
      run(
        async ({ changeSettings }) =>
          `Leaderboards: ${(await changeSettings({ leaderboards: mode })).leaderboards}`,
      ),
    );
}

function line({ email, role, disabled, xp, name }: ManagedUser): string {
  const status = disabled ? `${role} (disabled)` : role;
  return printableLine(
    [email.padEnd(32), status.padEnd(21), `${xp} XP`.padStart(9), name].join('  '),
  );
}
