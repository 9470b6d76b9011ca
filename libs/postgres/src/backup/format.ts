import { createHash } from 'node:crypto';
import { z } from 'zod';

// A backup is lines of JSON: a header, the entries and a checksum. This must always read older files.

const FORMAT = 1;
const NEWLINE = 0x0a;
const LATEST_DATE = 8.64e15;
/** Far above any row, so that a file with no line ends cannot fill the memory. */
const MAX_LINE_BYTES = 128 * 2 ** 20;

/** The fields that the first line has in every format, earlier or later. */
const magic = z.object({ crumbtrail: z.literal('backup'), format: z.int().positive() });
const header = z.object({ madeAt: z.int().min(0).max(LATEST_DATE), migrations: z.array(z.string()).min(1) });
const checksum = z.strictObject({ sha256: z.string() });
const entry = z.union([
  z.array(z.string().nullable()),
  z.strictObject({ table: z.string(), columns: z.array(z.string()) }),
  z.strictObject({ sequence: z.string(), value: z.string(), isUsed: z.boolean() }),
]);

export type Header = z.infer<typeof header>;
/** Each value is in PostgreSQL's text form. */
export type Row = (string | null)[];
/** A row belongs to the last table named before it. */
export type Entry = z.infer<typeof entry>;

export interface Backup {
  readonly header: Header;
  /** Iterating throws if any part of the file is damaged. */
  readonly entries: AsyncIterable<Entry>;
}

/** The message is the reason, as a clause for the command to print. */
export class BackupRefused extends Error {}

export function damaged(): BackupRefused {
  return new BackupRefused('the file is damaged or cut short');
}

export function fromNewerRelease(evidence: string): BackupRefused {
  return new BackupRefused(`the file was made by a newer Crumbtrail (${evidence}), so upgrade first`);
}

export async function* encodeBackup(head: Header, batches: AsyncIterable<readonly Entry[]>): AsyncGenerator<string> {
  const hash = createHash('sha256');
  const linesOf = (values: readonly unknown[]): string => {
    const text = values.map((value) => `${JSON.stringify(value)}\n`).join('');
    hash.update(text);
    return text;
  };
  yield linesOf([{ crumbtrail: 'backup', format: FORMAT, ...head }]);
  for await (const batch of batches) yield linesOf(batch);
  yield `${JSON.stringify({ sha256: hash.digest('hex') })}\n`;
}

export async function decodeBackup(bytes: AsyncIterable<Buffer>): Promise<Backup> {
  const lines = linesIn(bytes);
  const first = await lines.next();
  const opening = first.done ? undefined : parse(first.value);
  const format = magic.safeParse(opening).data?.format;
  if (first.done || format === undefined) throw new BackupRefused('the file is not a Crumbtrail backup');
  if (format > FORMAT) throw fromNewerRelease(`format ${format}`);
  const head = header.safeParse(opening).data;
  if (!head) throw damaged();
  return { header: head, entries: entriesAfter(first.value, lines) };
}

async function* entriesAfter(firstLine: Buffer, lines: AsyncGenerator<Buffer>): AsyncGenerator<Entry> {
  const hash = createHash('sha256').update(firstLine);
  let width: number | null = null;
  for await (const line of lines) {
    const value = parse(line);
    const found = entry.safeParse(value).data;
    if (!found) {
      if (checksum.safeParse(value).data?.sha256 === hash.digest('hex') && (await lines.next()).done) return;
      break;
    }
    if (!Array.isArray(found)) width = 'table' in found ? found.columns.length : null;
    else if (found.length !== width) break;
    hash.update(line);
    yield found;
  }
  throw damaged();
}

/** Splits the bytes into lines, keeping their line ends. */
async function* linesIn(bytes: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
  let pieces: Buffer[] = [];
  let size = 0;
  for await (const chunk of bytes) {
    let start = 0;
    for (let end; (end = chunk.indexOf(NEWLINE, start) + 1) > 0; start = end) {
      yield Buffer.concat([...pieces, chunk.subarray(start, end)]);
      pieces = [];
      size = 0;
    }
    pieces.push(chunk.subarray(start));
    size += chunk.length - start;
    if (size > MAX_LINE_BYTES) throw damaged();
  }
  if (size > 0) throw damaged();
}

function parse(line: Buffer): unknown {
  try {
    return JSON.parse(line.toString());
  } catch {
    return undefined;
  }
}
