import type { Command } from 'commander';

export function addImportCommand(program: Command): void {
  program
    .command('import')
    .description('make a course from the exercises of another platform')
    .command('exercism')
    .description('import a checkout of Exercism’s TypeScript track')
    .argument('<track-dir>', 'the checkout')
    .argument('<course-dir>', 'a new folder for the course')
    .action(async (track: string, course: string, _options: unknown, command: Command) => {
      const { importExercism } = await import('./import/import-exercism.ts');
      await importExercism(track, course, command);
    });
}
