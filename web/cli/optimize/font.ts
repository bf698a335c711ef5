// Makes one font a WOFF2, without the glyphs that nothing shows.
import { required, versionsWith } from './libraries.js';

export const FONT = /\.(ttf|otf|woff2?)$/i;

/** The names that hold its licence and that licence's address, which are otherwise dropped. */
const OPTIONS = { targetFormat: 'sfnt' as const, preserveNameIds: [13, 14] };
/** The tables of colour, of bitmaps and of layout other than OpenType's, which a subset may lack. */
const VISIBLE = ['COLR', 'CBDT', 'sbix', 'SVG ', 'EBDT', 'morx', 'mort', 'kerx', 'Silf', 'MATH'];

/** All that decides a result, besides the font and the characters. */
export const fontSettings = () => [OPTIONS, VISIBLE, versionsWith('subset-font', 'fontverter')];

const tablesOf = (sfnt: Buffer): string[] =>
  Array.from({ length: sfnt.readUInt16BE(4) }, (_, i) =>
    sfnt.toString('latin1', 12 + 16 * i, 16 + 16 * i),
  );

function looksTheSame(whole: Buffer, subset: Buffer): boolean {
  const [had, has] = [tablesOf(whole), tablesOf(subset)];
  const needed = had.includes('GPOS') ? VISIBLE : [...VISIBLE, 'kern'];
  return needed.every((table) => has.includes(table) || !had.includes(table));
}

/** With no `characters` it keeps every glyph. Gives nothing for a font that is best left, and throws
 * for one that cannot be converted. The libraries share their memory, so convert one at a time. */
export async function convertFont(bytes: Buffer, characters?: string) {
  if (characters === undefined && bytes.toString('latin1', 0, 4) === 'wOF2') return undefined;
  const { convert } = await required('fontverter', import('fontverter'));
  const whole = await convert(bytes, 'sfnt');
  if (characters === undefined) return convert(whole, 'woff2');
  const { default: subsetFont } = await required('subset-font', import('subset-font'));
  const subset = await subsetFont(whole, characters, OPTIONS);
  return convert(looksTheSame(whole, subset) ? subset : whole, 'woff2');
}
