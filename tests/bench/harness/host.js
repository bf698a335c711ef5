// Serves folders as a static host does: HTTP/2, brotli, and a cache that lasts ten minutes.
import { createHash } from 'node:crypto';
import fs from 'node:fs';
import http2 from 'node:http2';
import path from 'node:path';
import { brotliCompressSync } from 'node:zlib';
import selfsigned from 'selfsigned';
import { types } from '../../support/server.js';
import { output } from './case.js';

const MEDIA = /\.(webp|png|ogg|mp3|woff2)$/;

/** What a file is on the wire. Brotli at its best is slow, so its work is kept. */
export function compressed(file) {
  const bytes = fs.readFileSync(file);
  if (MEDIA.test(file)) return bytes;
  const kept = path.join(output, 'brotli', createHash('sha256').update(bytes).digest('hex'));
  fs.mkdirSync(path.dirname(kept), { recursive: true });
  if (!fs.existsSync(kept)) fs.writeFileSync(kept, brotliCompressSync(bytes));
  return fs.readFileSync(kept);
}

export class Host {
  /** The path of each request, in order. */
  requests = [];
  /** Given each answer to send. */
  dispatch = (answer) => answer();
  #files = new Map([
    [
      'blank.html',
      brotliCompressSync('<link rel="icon" href="data:,"><script src="blank.js"></script>'),
    ],
    ['blank.js', brotliCompressSync('')],
  ]);

  static async of(folder) {
    const host = new Host();
    for (const name of fs.readdirSync(folder, { recursive: true }))
      if (fs.statSync(path.join(folder, name)).isFile())
        host.#files.set(name.replaceAll(path.sep, '/'), compressed(path.join(folder, name)));
    const { private: key, cert } = await selfsigned.generate(undefined, { keyType: 'ec' });
    const server = http2.createSecureServer({ key, cert }, host.#answer);
    await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
    host.url = `https://127.0.0.1:${server.address().port}/`;
    return host;
  }

  /** The bytes of the files that have been requested and that match. */
  sent(pattern) {
    const names = this.requests.filter((name) => pattern.test(name));
    return names.reduce((sum, name) => sum + this.#files.get(name).length, 0);
  }

  /** A file as it is sent, or undefined if the site lacks it. */
  file(name) {
    return this.#files.get(name);
  }

  #answer = (request, response) => {
    const name = decodeURIComponent(new URL(request.url, this.url).pathname.slice(1));
    const body = this.#files.get(name);
    this.requests.push(name);
    if (!body) return void response.writeHead(404).end();
    const headers = {
      'content-type': types[path.extname(name)] ?? 'application/octet-stream',
      'content-length': body.length,
      'cache-control': 'max-age=600',
      // These two give the page a clock of 5 µs.
      'cross-origin-opener-policy': 'same-origin',
      'cross-origin-embedder-policy': 'require-corp',
      ...(!MEDIA.test(name) && { 'content-encoding': 'br' }),
    };
    this.dispatch(() => response.writeHead(200, headers).end(body));
  };
}
