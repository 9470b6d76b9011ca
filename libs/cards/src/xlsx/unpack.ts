import { strFromU8, Unzip, UnzipInflate } from 'fflate';
import { MAX_UNPACKED_BYTES, MAX_WORKBOOK_PARTS } from '../limits';

/** Deflate expands by about 1,000 times at most, so one slice overshoots the limit by a megabyte at most. */
const SLICE_BYTES = 1024;

/**
 * A workbook's XML parts by name, or null if they exceed the limits. It counts what really comes out, since a zip
 * file's declared sizes may be false. Throws if the file is damaged.
 */
export function unpackXmlParts(bytes: Uint8Array): Map<string, string> | null {
  const parts = new Map<string, string>();
  let unpacked = 0;
  let started = 0;
  const zip = new Unzip((file) => {
    if (!/\.(xml|rels)$/.test(file.name)) return;
    started++;
    const chunks: Uint8Array[] = [];
    file.ondata = (error, chunk, isLast) => {
      if (error) throw error;
      unpacked += chunk.length;
      chunks.push(chunk);
      if (isLast) parts.set(file.name, strFromU8(Buffer.concat(chunks)));
    };
    file.start();
  });
  zip.register(UnzipInflate);
  for (let start = 0; start < bytes.length; start += SLICE_BYTES) {
    zip.push(bytes.subarray(start, start + SLICE_BYTES), start + SLICE_BYTES >= bytes.length);
    if (unpacked > MAX_UNPACKED_BYTES || started > MAX_WORKBOOK_PARTS) return null;
  }
  return parts;
}
