const DIGITS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/';

export function btoa(input: string): string {
  const bytes = `${input}`;
  if (/[\u0100-\uFFFF]/.test(bytes)) throw invalid('Invalid character');
  let base64 = '';
  for (let at = 0; at < bytes.length; at += 3) {
    // Past the end, `charCodeAt` gives NaN, which shifts as 0.
    const bits =
      (bytes.charCodeAt(at) << 16) | (bytes.charCodeAt(at + 1) << 8) | bytes.charCodeAt(at + 2);
    for (let digit = 0; digit < 4; digit++) {
      base64 += at + digit > bytes.length ? '=' : DIGITS.charAt((bits >> (18 - 6 * digit)) & 63);
    }
  }
  return base64;
}

export function atob(input: string): string {
  const compact = `${input}`.replace(/[\t\n\f\r ]/g, '');
  const digits = compact.length % 4 === 0 ? compact.replace(/==?$/, '') : compact;
  if (/[^A-Za-z0-9+/]/.test(digits)) throw invalid('Invalid character');
  if (digits.length % 4 === 1) throw invalid('The string to be decoded is not correctly encoded.');
  let bytes = '';
  let bits = 0;
  for (let at = 0; at < digits.length; at++) {
    bits = (bits << 6) | DIGITS.indexOf(digits.charAt(at));
    if (at % 4 > 0) bytes += String.fromCharCode((bits >> (6 - 2 * (at % 4))) & 0xff);
  }
  return bytes;
}

function invalid(message: string): Error {
  return new DOMException(message, 'InvalidCharacterError');
}
