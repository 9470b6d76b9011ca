/** A file's text. Windows editors and shells add a byte order mark, and some write UTF-16. */
export function decodeText(bytes: Uint8Array): string {
  const mark = bytes.subarray(0, 2).join(' ');
  return new TextDecoder(mark === '255 254' ? 'utf-16le' : mark === '254 255' ? 'utf-16be' : 'utf-8').decode(bytes);
}
