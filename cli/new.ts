import type { Command } from 'commander';

export function addNewCommand(program: Command): void {
  program
    .command('new')
    .description('write a working exercise to start from')
    .argument('<dir>', 'a new folder, whose name is the slug')
    .action(async (folder: string, _options: unknown, command: Command) => {
      const { writeExercise } = await import('./new/write-exercise.ts');
      writeExercise(folder, command);
    });
}
