import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { basename, dirname, join, sep } from 'node:path';
import { brotliCompressSync, brotliDecompressSync, constants } from 'node:zlib';

// A folder as one Brotli stream: a line of JSON that lists it, then its files end to end. Kept releases use this format, so it cannot change.

/** The size is null for a folder. */
type Entry = readonly [path: string, size: number | null];

export function packFolder(folder: string): Buffer {
  const entries = readdirSync(folder, { recursive: true, encoding: 'utf8' })
    // A cluster has three near copies of most files, and side by side they cost as much as one.
    .sort((a, b) => basename(a).localeCompare(basename(b), 'en'))
    .map((path): Entry => {
      const stats = statSync(join(folder, path));
      return [path.replaceAll(sep, '/'), stats.isDirectory() ? null : stats.size];
    });
  const files = entries.flatMap(([path, size]) => (size === null ? [] : [readFileSync(join(folder, path))]));
  return brotliCompressSync(Buffer.concat([Buffer.from(`${JSON.stringify(entries)}\n`), ...files]), {
    params: { [constants.BROTLI_PARAM_LARGE_WINDOW]: 1, [constants.BROTLI_PARAM_LGWIN]: 26 },
  });
}

export function unpackFolder(pack: Buffer, folder: string): void {
  const bytes = brotliDecompressSync(pack, { params: { [constants.BROTLI_DECODER_PARAM_LARGE_WINDOW]: 1 } });
  let offset = bytes.indexOf('\n') + 1;
  for (const [name, size] of JSON.parse(bytes.toString('utf8', 0, offset)) as Entry[]) {
    const path = join(folder, name);
    mkdirSync(size === null ? path : dirname(path), { recursive: true, mode: 0o700 });
    if (size !== null) writeFileSync(path, bytes.subarray(offset, (offset += size)));
  }
}
