// butai new
import { randomBytes } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { statOf } from './folder.js';
import { inPackage } from './package.js';
import { Refusal } from './terminal.js';

/** What an empty folder may hold all the same: a repository, and Butai itself, just installed. */
const HARMLESS = /^(\.git|\.DS_Store|Thumbs\.db|desktop\.ini|node_modules|package(-lock)?\.json)$/;

const command = process.env.npm_command === 'exec' ? 'npx butai' : 'butai';

/** Makes Visual Studio Code complete and check the project's files as they are typed. */
export function writeEditorSettings(dir: string): void {
  const folder = path.join(dir, '.vscode');
  for (const name of ['.vscode', 'butai.ysls.json', 'story.yarnproject'])
    fs.cpSync(inPackage(`template/${name}`), path.join(dir, name), { recursive: true });
  fs.cpSync(inPackage('schemas'), folder, { recursive: true });
  const files = {
    project: '/project.json',
    scene: '/scenes/**/*.json',
    prefab: '/prefabs/**/*.json',
  };
  const schemas = Object.entries(files).map(([name, pattern]) => ({
    fileMatch: [pattern],
    url: `./.vscode/${name}.schema.json`,
  }));
  const settings = JSON.stringify({ 'json.schemas': schemas }, null, 2);
  fs.writeFileSync(path.join(folder, 'settings.json'), `${settings}\n`);
  const tasks = path.join(folder, 'tasks.json');
  fs.writeFileSync(
    tasks,
    fs.readFileSync(tasks, 'utf8').replace('"butai check', `"${command} check`),
  );
}

function name(dir: string): void {
  const words =
    path
      .basename(path.resolve(dir))
      .replace(/[-_\s]+/g, ' ')
      .trim() || 'story';
  const title = words.replace(/^./u, (first) => first.toUpperCase());
  // Hosts such as itch.io serve many stories from one origin, where only the id keeps saves apart.
  const id = `${words.toLowerCase().replaceAll(' ', '-')}-${randomBytes(3).toString('hex')}`;
  const file = path.join(dir, 'project.json');
  const text = fs
    .readFileSync(file, 'utf8')
    .replace(/"my-story"|"My story"/g, (it) => JSON.stringify(it === '"my-story"' ? id : title));
  fs.writeFileSync(file, text);
}

export function requireEmpty(dir: string): void {
  const stats = statOf(dir);
  if (stats && !stats.isDirectory()) throw new Refusal(`${dir} is a file; name a new folder`);
  if (stats && !fs.readdirSync(dir).every((entry) => HARMLESS.test(entry)))
    throw new Refusal(`${dir} is not empty; name a new folder, or an empty one`);
}

export function create(dir: string): void {
  requireEmpty(dir);
  fs.mkdirSync(dir, { recursive: true });
  fs.cpSync(inPackage('template'), fs.realpathSync(dir), { recursive: true });
  name(dir);
  writeEditorSettings(dir);

  const argument = dir === '.' ? '' : ` ${/^[\p{L}\d._/-]+$/u.test(dir) ? dir : `"${dir}"`}`;
  console.log(`Made a story in ${path.resolve(dir)}. To play it:

  ${command} dev${argument}

Then edit ${path.join(dir, 'story/main.yarn')}: the page follows each time that you save.`);
}
