import { brotliCompressSync } from 'node:zlib';
import { brotliSize, CEILINGS, SCENES_ONLY, WITH_DIALOGUE } from '../support/size.js';
import { atMost } from './harness/samples.js';
import { PEERS, player } from './harness/sites.js';

export const title = 'Bytes';
export const method = `After brotli, at its best. Each peer is bundled with the story's few lines, minified, and shaken
down to what they use. None of the peers has dialogue or saves. A page fetches one of the two wasm files.
Butai's sound player comes with the first audio file, and is counted in the second total only. Its menu comes when it
is first opened, and \`shell.js\` only with its own page; neither is in the totals.`;
export const limit = 90;

export async function run() {
  const samples = { Butai: brotliSize(SCENES_ONLY) / 1000 };
  for (const peer of PEERS) samples[peer] = brotliCompressSync(await player(peer)).length / 1000;
  const whole = brotliSize(WITH_DIALOGUE) / 1000;
  return [
    {
      name: 'The engine, for scenes',
      unit: 'KB',
      samples,
      chart: true,
      targets: [atMost(`at most ${CEILINGS.scenes} KB`, samples.Butai, CEILINGS.scenes)],
    },
    {
      name: 'The engine, with dialogue, its box, sound and saves',
      unit: 'KB',
      samples: { Butai: whole },
      targets: [atMost(`at most ${CEILINGS.dialogue} KB`, whole, CEILINGS.dialogue)],
    },
  ];
}
