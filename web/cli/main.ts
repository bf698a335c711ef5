#!/usr/bin/env node
// The `butai` command.
import { Command } from 'commander';
import fs from 'node:fs';
import { build } from './build.js';
import { check } from './check.js';
import { inPackage } from './package.js';
import { explain } from './terminal.js';

const { version } = JSON.parse(fs.readFileSync(inPackage('package.json'), 'utf8')) as {
  version: string;
};

const program = new Command('butai')
  .description('Make, check and publish stories for the browser.')
  .version(version)
  .configureOutput({
    outputError: (text, write) =>
      write(
        `${text
          .trim()
          .replace(/^error/, 'butai')
          .replaceAll('\n', ' ')}\n`,
      ),
  });

const FOLDER = ['[dir]', 'the folder of project.json', '.'] as const;

program
  .command('check')
  .description('find what would go wrong, without playing')
  .argument(...FOLDER)
  .option('--json', 'print the findings as JSON')
  .action(check);

program
  .command('build')
  .description('write a static site')
  .argument(...FOLDER)
  .requiredOption('--out <site>', 'the folder to write')
  .option('--zip', 'also write <site>.zip, as itch.io takes it')
  .action(build);

// A reader such as `head` may leave before the end.
process.stdout.on('error', () => process.exit());

try {
  await program.parseAsync();
} catch (error) {
  console.error(`butai: ${explain(error)}`);
  process.exitCode = 1;
}
