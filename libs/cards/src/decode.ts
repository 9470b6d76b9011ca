import type { CardEncoding } from '@crumbtrail/protocol';
import type { Report } from './report';

const BYTE_ORDER_MARKS = { 'utf-8': 'efbbbf', 'utf-16le': 'fffe', 'utf-16be': 'feff' };

/** Decodes by the byte order mark, else as `given`, else as UTF-8. Null, with a fault, if any byte is invalid. */
export function decode(bytes: Uint8Array, given: CardEncoding | undefined, report: Report): string | null {
  const start = Buffer.from(bytes.subarray(0, 3)).toString('hex');
  const encoding = Object.entries(BYTE_ORDER_MARKS).find(([, mark]) => start.startsWith(mark))?.[0] ?? given;
  const decoder = new TextDecoder(encoding ?? 'utf-8', { fatal: true });
  try {
    // Unless it streams, Node 20 reads Windows-1252 as Latin-1, and loses its curly quotes.
    return decoder.decode(bytes, { stream: true }) + decoder.decode();
  } catch {
    if (encoding) report.fault('invalid-text', {}, { encoding });
    else report.fault(bytes.includes(0) ? 'not-text' : 'unknown-encoding');
    return null;
  }
}
