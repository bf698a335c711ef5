// Reads a text file however an editor saved it. The core itself takes only UTF-8.

/** The core's BT_MAX_FILE. One byte more is read, so that the core can refuse the file. */
export const LONGEST_TEXT = 16 << 20;

export type Encoding = 'utf-8' | 'utf-16le' | 'utf-16be' | 'windows-1252';

/** UTF-16 shows by its byte-order mark, or by the zero half of its first letter. Other bytes that
 * are not UTF-8 are taken as Windows-1252. The text keeps its byte-order mark. */
export function decode(bytes: Uint8Array): { text: string; encoding: Encoding } {
  // Unless it streams, Node 20 reads Windows-1252 as Latin-1, which has no curly quotes.
  const as = (encoding: Encoding, stream = true) => ({
    text: new TextDecoder(encoding, { ignoreBOM: true, fatal: !stream }).decode(bytes, { stream }),
    encoding,
  });
  const [first, second] = bytes.length < 2 ? [] : bytes;
  if (first === 0 || (first === 0xfe && second === 0xff)) return as('utf-16be');
  if (second === 0 || (first === 0xff && second === 0xfe)) return as('utf-16le');
  try {
    return as('utf-8', false);
  } catch {
    return as('windows-1252');
  }
}

/** A file's text, without its byte-order mark. */
export const textOf = (bytes: Uint8Array): string => decode(bytes).text.replace(/^\ufeff/, '');

/** A file's bytes for the core. One that is too long may have been cut short, and must stay too
 * long. */
export function utf8Of(bytes: Uint8Array): Uint8Array {
  if (bytes.length > LONGEST_TEXT) return bytes;
  const { text, encoding } = decode(bytes);
  return encoding === 'utf-8' ? bytes : new TextEncoder().encode(text);
}
