import type { Command } from 'commander';
import type { CheckOptions } from './check/check-folders.ts';

export function addCheckCommand(program: Command): void {
  program
    .command('check')
    .description('prove that exercises are sound')
    .argument('<dir...>', 'an exercise, a course or a folder of courses')
    .option('--mutate', 'list the small changes to the solution that no test catches')
    .option('--json', 'print one line of JSON for each exercise')
    .option('--watch', 'check again whenever a file is saved')
    .action(async (folders: string[], options: CheckOptions, command: Command) => {
      const { checkFolders } = await import('./check/check-folders.ts');
      await checkFolders(folders, options, command);
    });
}
