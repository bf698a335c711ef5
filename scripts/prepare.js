// npm's `prepare`: builds dist/ for `npm pack`, or for a project that installs Butai from git.
// Unlike `npm run build`, it never installs a tool: it names the one that is missing.
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { fetchCJson } from './cjson.js';
import { installPackages } from './packages.js';
import { root, run } from './shell.js';

const { INIT_CWD = '', npm_command: command = '', npm_config_user_agent: agent } = process.env;
const here = fs.existsSync(INIT_CWD) && fs.realpathSync(INIT_CWD) === fs.realpathSync(root);

// npm 10 runs this for `npm pack` even when it is told to run no scripts.
if (process.env.npm_config_ignore_scripts === 'true') process.exit(0);

// `npm install` in a checkout needs no compiler: `npm start` and `npm test` build for themselves.
if (here && agent?.startsWith('npm/') && ['install', 'ci'].includes(command)) process.exit(0);

const check = [path.join(root, 'scripts/setup.js'), 'build', '--check'];
if (spawnSync(process.execPath, check, { stdio: 'inherit' }).status !== 0) process.exit(1);
if (!fs.existsSync(path.join(root, 'node_modules/tsx'))) installPackages('.');
fetchCJson();
run('tsx', ['scripts/build.ts']);
