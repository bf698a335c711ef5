// Unpacks Debian's source of cJSON, which carries its security patches, into .cache/cjson.
// It needs no root and leaves the system's apt alone. Elsewhere CMake fetches a pinned release.
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { onPath, root } from './shell.js';

/** Writes the system's apt sources into `folder` as sources of source packages. @param {string} folder */
function copySources(folder) {
  const parts = '/etc/apt/sources.list.d';
  const listed = fs.existsSync(parts) ? fs.readdirSync(parts) : [];
  for (const file of ['/etc/apt/sources.list', ...listed.map((name) => path.join(parts, name))]) {
    if (!fs.existsSync(file)) continue;
    const text = fs.readFileSync(file, 'utf8');
    if (!/debian|ubuntu/.test(text)) continue;
    const sources = text.replace(/^Types:.*/gm, 'Types: deb-src').replace(/^deb /gm, 'deb-src ');
    fs.writeFileSync(path.join(folder, path.basename(file)), sources);
  }
}

export function fetchCJson() {
  const target = path.join(root, '.cache/cjson');
  if (process.env.BUTAI_CJSON_DIR) return;
  if (fs.existsSync(target) || !onPath('apt-get') || !onPath('dpkg-source')) return;
  console.log("Fetching Debian's source of cJSON into .cache/cjson");
  const work = path.join(root, '.cache/apt');
  fs.rmSync(work, { recursive: true, force: true });
  for (const folder of ['sources', 'lists/partial', 'cache'])
    fs.mkdirSync(path.join(work, folder), { recursive: true });
  copySources(path.join(work, 'sources'));
  const options = [
    `Dir::Etc::SourceParts=${work}/sources`,
    'Dir::Etc::SourceList=/dev/null',
    `Dir::State::Lists=${work}/lists`,
    `Dir::Cache=${work}/cache`,
  ].flatMap((option) => ['-o', option]);
  spawnSync('apt-get', [...options, 'update'], { cwd: work });
  const { status } = spawnSync('apt-get', [...options, 'source', 'cjson'], { cwd: work });
  const unpacked = fs.readdirSync(work).find((name) => name.startsWith('cjson-'));
  if (status === 0 && unpacked) fs.renameSync(path.join(work, unpacked), target);
  else console.log('apt has no source of cJSON here, so CMake will fetch it from its makers');
  fs.rmSync(work, { recursive: true });
}
