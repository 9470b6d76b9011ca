import { deflateRawSync, inflateRawSync } from 'node:zlib';
import type { Compression } from '@crumbtrail/match';

/** For texts of a few kilobytes. The defaults would allocate and clear 256 kB for each. */
const SMALL = { level: 1, windowBits: 13, memLevel: 5, chunkSize: 2048 };

export const compression: Compression = {
  // Copied, since zlib's result is a view that would keep a larger buffer alive.
  compress: (text) => new Uint8Array(deflateRawSync(text, SMALL)),
  expand: (bytes) => inflateRawSync(bytes).toString(),
};
