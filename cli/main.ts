import { readFileSync } from 'node:fs';
import { Command, CommanderError } from 'commander';
import { packagePath } from '../grader/package-path.ts';
import { addBackupCommands } from './backup.ts';
import { addCheckCommand } from './check.ts';
import { addGradeCommand } from './grade.ts';
import { addImportCommand } from './import.ts';
import { addNewCommand } from './new.ts';
import { addRosterCommand } from './roster.ts';
import { addServeCommand } from './serve.ts';
import { addUserCommand } from './user.ts';
import { addWorkerCommand } from './worker.ts';

// A unit or a compose file leaves a setting empty to mean its default. An empty host would be every address.
for (const [name, value] of Object.entries(process.env)) {
  if (name.startsWith('TOOLSMITH_') && value === '') Reflect.deleteProperty(process.env, name);
}

const { version } = JSON.parse(readFileSync(packagePath('package.json'), 'utf8'));
const program = new Command('toolsmith')
  .description('A self-hosted coding-exercise platform and auto-grader for TypeScript.')
  .version(version)
  .exitOverride();

addServeCommand(program);
addGradeCommand(program);
addCheckCommand(program);
addNewCommand(program);
addImportCommand(program);
addRosterCommand(program);
addUserCommand(program);
addBackupCommands(program);
addWorkerCommand(program);

try {
  await program.parseAsync();
} catch (error) {
  if (!(error instanceof CommanderError)) throw error;
  // Commander has printed the cause. A wrong call or unreadable input exits with 2.
  process.exitCode = error.exitCode === 0 ? 0 : 2;
}
