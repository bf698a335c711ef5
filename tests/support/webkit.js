// Drives WebKitGTK through its WebDriver, on a screen of its own. Playwright cannot drive a stock WebKit.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import net from 'node:net';
import os from 'node:os';
import path from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';

async function freePort() {
  const server = net.createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

const miniBrowser = () =>
  fs
    .readdirSync('/usr/lib')
    .flatMap((arch) =>
      ['4.1', '4.0'].map((api) => `/usr/lib/${arch}/webkit2gtk-${api}/MiniBrowser`),
    )
    .find((file) => fs.existsSync(file));

/** Asks again until the answer is truthy, and returns it. The test's own time limit ends the wait. */
export async function until(ask, signal) {
  for (;;) {
    const answer = await ask();
    if (answer) return answer;
    await pause(100, undefined, { signal });
  }
}

/** Opens a browser that closes with the test. */
export async function openWebKit(test) {
  const port = await freePort();
  const home = fs.mkdtempSync(path.join(os.tmpdir(), 'butai-webkit-'));
  const driver = spawn('xvfb-run', ['-a', 'WebKitWebDriver', `--port=${port}`], {
    detached: true,
    stdio: 'ignore',
    env: { ...process.env, HOME: home },
  });
  test.after(async () => {
    process.kill(-driver.pid);
    await once(driver, 'exit');
    fs.rmSync(home, { recursive: true, maxRetries: 5 });
  });

  let base = `http://127.0.0.1:${port}`;
  async function send(command, body) {
    const response = await fetch(`${base}/${command}`, {
      ...(body && { method: 'POST', body: JSON.stringify(body) }),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${command}: ${value.error}: ${value.message}`);
    return value;
  }
  await until(() => send('status').catch(() => false), test.signal);
  const options = { binary: miniBrowser(), args: ['--automation'] };
  const { sessionId } = await send('session', {
    capabilities: { alwaysMatch: { 'webkitgtk:browserOptions': options } },
  });
  base += `/session/${sessionId}`;

  return {
    goto: (url) => send('url', { url }),
    evaluate: (run, ...args) =>
      send('execute/sync', { script: `return (${run})(...arguments)`, args }),
    click(x, y) {
      const actions = [
        { type: 'pointerMove', x: Math.round(x), y: Math.round(y) },
        { type: 'pointerDown', button: 0 },
        { type: 'pointerUp', button: 0 },
      ];
      return send('actions', { actions: [{ type: 'pointer', id: 'mouse', actions }] });
    },
  };
}
