// Playwright's global set-up. Firefox plays nothing without a sound device, so on Linux the tests
// bring their own: a private PulseAudio whose speakers are silent.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';

export default async function startSpeakers() {
  if (process.platform !== 'linux') return undefined;
  const home = fs.mkdtempSync(path.join(os.tmpdir(), 'butai-speakers-'));
  const socket = path.join(home, 'socket');
  const server = spawn(
    'pulseaudio',
    [
      ...['-n', '--exit-idle-time=-1', '--use-pid-file=no', '--log-level=info'],
      '--load=module-null-sink norewinds=1',
      `--load=module-native-protocol-unix socket=${socket} auth-anonymous=1`,
    ],
    { env: { PATH: process.env.PATH, HOME: home, XDG_RUNTIME_DIR: home } },
  );
  await new Promise((resolve, reject) => {
    server.stderr.on('data', (text) => /startup complete/.test(text) && resolve());
    server.on('error', reject).on('exit', () => reject(new Error('PulseAudio did not start')));
  });
  process.env.PULSE_SERVER = `unix:${socket}`;
  return async () => {
    server.kill();
    await once(server, 'exit');
    fs.rmSync(home, { recursive: true });
  };
}
