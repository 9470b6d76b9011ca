/**
 * Decodes a file by its byte order mark, or else as UTF-8. Windows editors and shells add a mark, and some write
 * UTF-16.
 */
export function decodeText(bytes: Uint8Array): string {
  const mark = bytes.subarray(0, 2).join(' ');
  return new TextDecoder(mark === '255 254' ? 'utf-16le' : mark === '254 255' ? 'utf-16be' : 'utf-8').decode(bytes);
}

/** In UTF-16 units. The longest input, a chat message, fits even with every accent decomposed. */
const LONGEST_NORMALIZED = 1200;

/**
 * `String.normalize` with a bound, since its time is quadratic in a run of accents. Text too long to be a name,
 * password or message is returned unchanged, for the caller's own length check to refuse.
 */
export function normalized(text: string, form: 'NFC' | 'NFD' | 'NFKC' | 'NFKD'): string {
  // eslint-disable-next-line no-restricted-syntax -- the one bounded use
  return text.length > LONGEST_NORMALIZED ? text : text.normalize(form);
}

/** No language stacks five marks on a letter. Joiners and spacing marks between them do not end the stack. */
const PILED_MARKS = /(?:[\p{Mn}\p{Me}][\p{Cf}\p{Mc}]*){5}/u;

/** Whether a text has so many combining marks on one letter that it would paint over other lines. */
export function hasPiledMarks(text: string): boolean {
  return PILED_MARKS.test(text);
}
