// Installs what the named jobs lack: `node scripts/setup.js build test lint`.
// It runs before any dependency is there, so it is JavaScript and uses Node alone.
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { fetchCJson } from './cjson.js';
import { installPackages } from './packages.js';
import {
  findChromium,
  findFirefox,
  findHeadlessChromium,
  findRenpyGame,
  onPath,
  root,
  run,
} from './shell.js';

/** With --check it names what is missing, and installs nothing. */
const onlyCheck = process.argv.includes('--check');

/** @param {string} command @param {string[]} args */
const succeeds = (command, args) => spawnSync(command, args).status === 0;

/**
 * @typedef {object} Tool
 * @property {string} apt Debian's package
 * @property {string} [brew] Homebrew's formula
 * @property {string} [winget] the Windows package
 * @property {() => unknown} present
 */

/** @param {string} command @param {Partial<Tool>} [names] @returns {Tool} */
const program = (command, names) => ({
  apt: command,
  brew: command,
  present: () => onPath(command),
  ...names,
});

function hasLibFuzzer() {
  const folder = spawnSync('clang', ['-print-runtime-dir']).stdout?.toString().trim() ?? '';
  return fs.existsSync(folder) && fs.readdirSync(folder).some((name) => name.includes('fuzzer'));
}

const chromium = program('chromium', { present: findChromium });
const firefox = program('firefox-esr', { brew: 'firefox', present: findFirefox });

/** @param {string} apt @param {string} name @returns {Tool} */
const renpyGame = (apt, name) => ({
  apt,
  present: () => !onPath('apt-get') || findRenpyGame(name),
});
const theQuestion = renpyGame('renpy-thequestion', 'the_question');

/** @type {Record<string, Tool[]>} */
const jobs = {
  bench: [chromium, theQuestion],
  closing: [
    chromium,
    firefox,
    program('Xvfb', { apt: 'xvfb' }),
    program('openbox'),
    program('wmctrl'),
  ],
  build: [
    program('emcc', { apt: 'emscripten', brew: 'emscripten' }),
    program('dpkg-source', {
      apt: 'dpkg-dev',
      present: () => !onPath('apt-get') || onPath('dpkg-source'),
    }),
    program('cmake', { winget: 'Kitware.CMake' }),
    program('ninja', { apt: 'ninja-build', winget: 'Ninja-build.Ninja' }),
  ],
  test: [
    program('cc', { apt: 'build-essential', brew: 'gcc' }),
    program('pkg-config'),
    program('ffmpeg'),
    theQuestion,
    renpyGame('renpy-demo', 'demo'),
    {
      apt: 'libcriterion-dev',
      brew: 'criterion',
      present: () => succeeds('pkg-config', ['criterion']),
    },
    program('chromium-headless-shell', { brew: 'chromium', present: findHeadlessChromium }),
    firefox,
    ...(process.platform === 'linux'
      ? [
          program('pulseaudio'),
          program('WebKitWebDriver', { apt: 'webkit2gtk-driver' }),
          program('xvfb-run', { apt: 'xvfb' }),
          program('xauth'),
          {
            apt: 'fonts-noto-cjk',
            present: () => spawnSync('fc-list', [':lang=ja']).stdout?.length,
          },
        ]
      : []),
  ],
  fuzz: [
    program('clang', { brew: 'llvm' }),
    { apt: 'libclang-rt-14-dev', brew: 'llvm', present: hasLibFuzzer },
  ],
  lint: [program('clang-format'), program('clang-tidy', { brew: 'llvm' })],
};

/** @param {Tool[]} missing */
function instructions(missing) {
  if (process.platform === 'darwin')
    return [`brew install ${missing.map((tool) => tool.brew).join(' ')}`];
  if (process.platform !== 'win32')
    return [`sudo apt-get update && sudo apt-get install ${missing.map((t) => t.apt).join(' ')}`];
  return missing.map((tool) => {
    if (tool.winget) return `winget install ${tool.winget}`;
    if (tool.apt !== 'emscripten') return `wsl --install -d Debian   (for ${tool.apt}; run there)`;
    return (
      'git clone https://github.com/emscripten-core/emsdk && ' +
      'emsdk\\emsdk install latest && emsdk\\emsdk activate latest'
    );
  });
}

/** @param {Tool[]} missing */
function installTools(missing) {
  const names = missing.map((tool) => tool.apt);
  if (onlyCheck || process.getuid?.() !== 0 || !onPath('apt-get')) {
    console.error(`Butai needs ${names.join(', ')}. Run this, then try again:\n`);
    for (const line of instructions(missing)) console.error(`  ${line}`);
    process.exit(1);
  }
  console.log(`Installing Debian's ${names.join(', ')}`);
  process.env.DEBIAN_FRONTEND = 'noninteractive';
  // One unreachable third-party source fails an update, though Debian's own lists came through.
  spawnSync('apt-get', ['update', '-qq'], { stdio: 'inherit' });
  run('apt-get', ['install', '-qq', '--no-install-recommends', ...names]);
}

const tools = process.argv.slice(2).flatMap((job) => jobs[job] ?? []);
const missing = tools.filter((tool) => !tool.present());
if (missing.length) installTools(missing);
if (onlyCheck) process.exit(0);
installPackages('.');
if (process.argv.includes('bench')) installPackages('tests/bench');
if (process.argv.includes('test')) installPackages('tests/package');
if (process.argv.includes('test'))
  for (const name of fs.readdirSync(path.join(root, 'examples')))
    installPackages(`examples/${name}`);
fetchCJson();
