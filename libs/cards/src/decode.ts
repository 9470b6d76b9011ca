import type { CodePage } from '@crumbtrail/protocol';

/** Zip (xlsx, ods, numbers), the old Excel format, and PDF. */
const SIGNATURES = ['PK\x03\x04', '\xD0\xCF\x11\xE0', '%PDF'];

export function isWorkbook(bytes: Uint8Array): boolean {
  return SIGNATURES.includes(String.fromCharCode(...bytes.subarray(0, 4)));
}

/** The text of a file in UTF-16 or UTF-8, or null for one in a Windows code page. */
export function decodeUnicode(bytes: Uint8Array): string | null {
  const wide = utf16Of(bytes);
  if (wide) return new TextDecoder(wide).decode(bytes);
  const text = new TextDecoder().decode(bytes);
  // A few bad bytes among good ones are damage, which is reported where it lies. Read as a code page, all would be wrong.
  const damaged = text.match(/\uFFFD/g)?.length ?? 0;
  const sound = text.match(/[\u0080-\uFFFC]/g)?.length ?? 0;
  return damaged <= sound ? text : null;
}

/** Without a byte order mark, UTF-16 still shows in the zero beside each ASCII character. */
function utf16Of(bytes: Uint8Array): string | null {
  const start = bytes.subarray(0, 64);
  const isZeroAt = (parity: number): boolean =>
    start.filter((byte, index) => byte === 0 && index % 2 === parity).length > start.length / 4;
  const mark = start.subarray(0, 2).join(' ');
  if (mark === '255 254' || isZeroAt(1)) return 'utf-16le';
  return mark === '254 255' || isZeroAt(0) ? 'utf-16be' : null;
}

export function decodeCodePage(bytes: Uint8Array, codePage: CodePage): string {
  // Unless it streams, Node 20 reads Windows-1252 as Latin-1, and loses its curly quotes.
  return new TextDecoder(codePage).decode(bytes, { stream: true });
}
