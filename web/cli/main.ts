#!/usr/bin/env node
// The `butai` command.
import { Command, InvalidArgumentError } from 'commander';
import fs from 'node:fs';
import { build } from './build.js';
import { check } from './check.js';
import { dev } from './dev.js';
import { importRenpy } from './import.js';
import { create } from './new.js';
import { inPackage } from './package.js';
import { strings } from './strings.js';
import { explain } from './terminal.js';
import { test } from './test.js';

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

function portNumber(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= 0xffff) return Number(text);
  throw new InvalidArgumentError('Give a number up to 65535.');
}

program
  .command('new')
  .description('make a small story to begin from')
  .argument('<dir>', 'a new or empty folder')
  .action(create);

program
  .command('dev')
  .description('play the story on this machine, and follow each edit')
  .argument(...FOLDER)
  .option('--port <number>', 'in place of 8080; 0 takes any that is free', portNumber)
  .option('--at <path>', "open the game after these choices, a JSON list as 'butai test' gives")
  .action(dev);

program
  .command('check')
  .description('find what would go wrong, without playing')
  .argument(...FOLDER)
  .option('--json', 'print the findings as JSON')
  .option('--graph', 'draw the scenes and branches in story-graph.svg, beside project.json')
  .option('--watch', "check again after each edit, for an editor's list of problems")
  .option('--sources <dir>', 'the code of a page that embeds the story, and defines things for it')
  .action(check);

program
  .command('test')
  .description('play every branch, and find what goes wrong or is never reached')
  .argument(...FOLDER)
  .option('--json', 'print the result as JSON')
  .action(test);

program
  .command('strings')
  .description("give the lines ids, and write or update a language's table")
  .argument('<locale>', 'a language tag, such as fr or pt-BR')
  .argument(...FOLDER)
  .action(strings);

program
  .command('build')
  .description('write a static site')
  .argument(...FOLDER)
  .requiredOption('--out <site>', 'the folder to write')
  .option('--zip', 'also write <site>.zip, as itch.io takes it')
  .action(build);

program
  .command('import')
  .description("make a project of another engine's game")
  .command('renpy')
  .description("make a project of a Ren'Py game")
  .argument('<game>', "its folder 'game', with the .rpy files")
  .argument('<dir>', 'a new or empty folder')
  .option('--json', 'print the report as JSON')
  .action(importRenpy);

// A reader such as `head` may leave before the end.
process.stdout.on('error', () => process.exit());

try {
  await program.parseAsync();
} catch (error) {
  console.error(`butai: ${explain(error)}`);
  process.exitCode = 1;
}
