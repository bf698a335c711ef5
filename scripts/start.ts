// Serves an example: `npm start`, or `npm start -- orchard`.
import fs from 'node:fs';
import http from 'node:http';
import type { AddressInfo } from 'node:net';
import path from 'node:path';
import sirv from 'sirv';
import { installPackages } from './packages.js';
import { root } from './shell.js';

const folder = path.join('examples', process.argv[2] ?? 'lantern');
installPackages(folder);

const example = sirv(path.join(root, folder), { dev: true });
const built = sirv(root, { dev: true });

const server = http.createServer((request, response) => {
  if (request.url?.split('?')[0] === '/')
    response
      .setHeader('content-type', 'text/html')
      .end(fs.readFileSync(path.join(root, 'shell.html')));
  else (request.url?.startsWith('/dist/') ? built : example)(request, response);
});
server.once('error', () => server.listen(0, '127.0.0.1'));
server.on('listening', () =>
  console.log(`The story is at http://127.0.0.1:${(server.address() as AddressInfo).port}/`),
);
server.listen(8080, '127.0.0.1');
