// What browsers heed in a PNG, and sharp does not.

/** The chunks gAMA and cHRM of sRGB, in hundred-thousandths. */
const SRGB = { gAMA: [45455], cHRM: [31270, 32900, 64000, 33000, 30000, 60000, 15000, 6000] };
const SLACK = 100;

/** Those before the pixels, by their type. */
function chunksOf(png: Buffer): Map<string, Buffer> {
  const chunks = new Map<string, Buffer>();
  for (let at = 8; at + 8 <= png.length && !chunks.has('IDAT');) {
    const length = png.readUInt32BE(at);
    chunks.set(png.toString('latin1', at + 4, at + 8), png.subarray(at + 8, at + 8 + length));
    at += length + 12;
  }
  return chunks;
}

/** Whether it is animated, or says what its colours mean in a way that a WebP cannot. */
export function mustStayPng(png: Buffer): boolean {
  const chunks = chunksOf(png);
  if (chunks.has('acTL') || chunks.has('cICP')) return true;
  if (chunks.has('iCCP') || chunks.has('sRGB')) return false;
  return Object.entries(SRGB).some(([type, usual]) => {
    const chunk = chunks.get(type);
    return chunk && usual.some((value, i) => Math.abs(chunk.readUInt32BE(4 * i) - value) > SLACK);
  });
}
