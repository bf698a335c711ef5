import { brotliCompressSync } from 'node:zlib';
import * as sizes from '../support/size.js';
import { atMost } from './harness/samples.js';
import { PEERS, player } from './harness/sites.js';

export const title = 'Bytes';
export const method = `After brotli, at its best. Each peer is bundled with the story's few lines, minified, and shaken
down to what they use. None of the peers has dialogue or saves.`;
export const limit = 90;

export async function run() {
  const samples = { Butai: sizes.brotliSize(sizes.SCENES_ONLY) / 1000 };
  for (const peer of PEERS) samples[peer] = brotliCompressSync(await player(peer)).length / 1000;
  return [
    {
      name: 'The engine, for scenes',
      unit: 'KB',
      samples,
      chart: true,
      targets: [atMost('at most 60 KB', samples.Butai, 60)],
    },
  ];
}
