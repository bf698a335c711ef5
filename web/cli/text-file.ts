// Changes an author's text file and leaves the rest of it as it was saved: its encoding, its
// byte-order mark and its line ends.
import { decode, type Encoding } from '../load/encoding.js';
import type { Insertion } from './survey.js';
import { Refusal } from './terminal.js';

/** The characters of Windows-1252 from 0x80, where it departs from Latin-1. */
const UPPER = decode(Uint8Array.from({ length: 32 }, (_, index) => 0x80 + index)).text;

export class TextFile {
  readonly #encoding: Encoding;
  readonly #mark: string;
  readonly #text: string;
  readonly #lineEnd: string;

  /** A new file is UTF-8 with a byte-order mark, without which Excel misreads it. */
  constructor(
    readonly name: string,
    bytes: Uint8Array | undefined,
  ) {
    const { text, encoding } = decode(bytes?.length ? bytes : Buffer.from('\ufeff'));
    this.#encoding = encoding;
    this.#mark = text.startsWith('\ufeff') ? '\ufeff' : '';
    this.#text = text.slice(this.#mark.length);
    this.#lineEnd = /\r\n?|\n/.exec(text)?.[0] ?? '\n';
  }

  /** Its bytes with other text, whose lines end in \n. */
  replacedBy(text: string): Buffer {
    return this.#encode(text.replaceAll('\n', this.#lineEnd));
  }

  /** Its bytes with these insertions, of which each line has at most one. */
  with(insertions: Insertion[]): Buffer {
    const lines = this.#text.split(/(?<=\n|\r(?!\n))/);
    for (const { line, column, text } of insertions) {
      const characters = [...(lines[line - 1] ?? '')];
      characters.splice(column - 1, 0, text.replaceAll('\n', this.#lineEnd));
      lines[line - 1] = characters.join('');
    }
    return this.#encode(lines.join(''));
  }

  #encode(text: string): Buffer {
    if (this.#encoding === 'utf-8') return Buffer.from(this.#mark + text);
    if (this.#encoding === 'windows-1252')
      return Buffer.from(
        text.replace(/[^\0-\xff]/gu, (it) => this.#narrow(it)),
        'latin1',
      );
    const bytes = Buffer.from(this.#mark + text, 'utf16le');
    return this.#encoding === 'utf-16be' ? bytes.swap16() : bytes;
  }

  #narrow(character: string): string {
    if (UPPER.includes(character)) return String.fromCharCode(0x80 + UPPER.indexOf(character));
    throw new Refusal(`${this.name}: its encoding has no '${character}'; save it as UTF-8 first`);
  }
}
