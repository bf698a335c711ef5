import assert from 'node:assert/strict';
import { test } from 'node:test';
import { tsImport } from 'tsx/esm/api';

const { LONGEST_TEXT, decode, textOf, utf8Of } = await tsImport(
  '../../web/load/encoding.ts',
  import.meta.url,
);

const bytesOf = (text) => Buffer.from(text, 'latin1');

test('a file reads the same however it was saved', () => {
  for (const [saved, encoding, text] of [
    ['\xef\xbb\xbfz\r\n\xc3\xa9\r', 'utf-8', 'z\r\né\r'],
    ['\xff\xfez\0\r\0\n\0\x3d\xd8\x00\xde', 'utf-16le', 'z\r\n😀'],
    ['\xfe\xff\0z\x68\xee', 'utf-16be', 'z森'],
    ['z\0y\0', 'utf-16le', 'zy'],
    ['\0z\0y', 'utf-16be', 'zy'],
    ['z\0\x3d\xd8y\0!', 'utf-16le', 'z\ufffdy'],
    ['\xff\xfei\0d\0\t\0t\0e\0x\0t\0\n\0x\0\t\0\xe9\0', 'utf-16le', 'id\ttext\nx\té'],
    ['caf\xe9 \x93z\x94', 'windows-1252', 'café “z”'],
    ['caf\xe9', 'windows-1252', 'café'],
    ['\xffa', 'windows-1252', 'ÿa'],
    ['z', 'utf-8', 'z'],
    ['', 'utf-8', ''],
  ]) {
    const bytes = bytesOf(saved);
    assert.equal(decode(bytes).encoding, encoding);
    assert.equal(textOf(bytes), text);
    assert.equal(new TextDecoder().decode(utf8Of(bytes)), text);
  }
});

test('Windows-1252 has its own characters from 0x80 to 0x9F', () => {
  const bytes = Uint8Array.from({ length: 32 }, (_, index) => 0x80 + index);
  assert.equal(textOf(bytes), '€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ');
});

test('UTF-16 that was cut off past the limit does not shrink to fit it', () => {
  assert.ok(utf8Of(Buffer.alloc(LONGEST_TEXT + 2, 'a\0')).length > LONGEST_TEXT);
});
