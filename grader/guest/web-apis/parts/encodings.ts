export interface Encoding {
  name: string;
  labels: RegExp;
  /** With `stream`, stops before a character that is cut short. `broken` replaces a bad one. */
  read(bytes: Uint8Array, stream: boolean, broken: () => string): Decoded;
}
type Decoded = { text: string; read: number };

/** Those that the URL parser asks for as it loads, which are also those in common use. */
export const ENCODINGS: Encoding[] = [
  { name: 'utf-8', labels: /^(utf-?8|unicode-1-1-utf-8)$/, read: readUtf8 },
  { name: 'utf-16le', labels: /^(utf-16(le)?|ucs-2)$/, read: utf16Reader(true) },
  { name: 'utf-16be', labels: /^utf-16be$/, read: utf16Reader(false) },
  {
    name: 'windows-1252',
    labels: /^(latin1|(us-)?ascii|iso-8859-1|(windows-|cp)1252)$/,
    read: readWindows1252,
  },
];

const WINDOWS_1252_FROM_0X80 = '€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8DŽ\x8F\x90‘’“”•–—˜™š›œ\x9DžŸ';

function readUtf8(bytes: Uint8Array, stream: boolean, broken: () => string): Decoded {
  let text = '';
  let read = 0;
  while (read < bytes.length) {
    const lead = bytes[read] ?? 0;
    const valid = lead < 0x80 || (lead >= 0xc2 && lead <= 0xf4);
    let missing = !valid || lead < 0x80 ? 0 : lead < 0xe0 ? 1 : lead < 0xf0 ? 2 : 3;
    let point = missing === 0 ? lead : lead & (0x3f >> missing);
    // The second byte's range rules out overlong forms, surrogates and points past U+10FFFF.
    let low = lead === 0xe0 ? 0xa0 : lead === 0xf0 ? 0x90 : 0x80;
    let high = lead === 0xed ? 0x9f : lead === 0xf4 ? 0x8f : 0xbf;
    let next = read + 1;
    for (; missing > 0; missing--, next++, low = 0x80, high = 0xbf) {
      const byte = bytes[next] ?? -1;
      if (byte < low || byte > high) break;
      point = (point << 6) | (byte & 0x3f);
    }
    if (stream && missing > 0 && next === bytes.length) break;
    text += !valid || missing > 0 ? broken() : String.fromCodePoint(point);
    read = next;
  }
  return { text, read };
}

function utf16Reader(littleEndian: boolean): Encoding['read'] {
  return (bytes, stream, broken) => {
    const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
    let text = '';
    for (let at = 0; at + 1 < bytes.length; at += 2) {
      text += String.fromCharCode(view.getUint16(at, littleEndian));
    }
    text = text.replace(/[\uD800-\uDBFF]$/, '');
    const read = text.length * 2;
    text = text.replace(/\p{Surrogate}/gu, broken);
    return stream || read === bytes.length
      ? { text, read }
      : { text: text + broken(), read: bytes.length };
  };
}

function readWindows1252(bytes: Uint8Array): Decoded {
  const characters = Array.from(
    bytes,
    (byte) => WINDOWS_1252_FROM_0X80[byte - 0x80] ?? String.fromCharCode(byte),
  );
  return { text: characters.join(''), read: bytes.length };
}
