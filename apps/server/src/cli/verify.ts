import { type VerifyFailure, verifyRecord } from '@crumbtrail/match';
import { type MatchRecord, MAX_RECORD_BYTES, readRecord, UnreadableRecord } from '@crumbtrail/record';
import { readLimited } from './limited-file';

/** Returns the exit code: 0 if the record is valid, and 1 if not. */
export async function verify(file: string, trustedKey?: string): Promise<number> {
  const { lines, isValid } = await checkRecord(
    await readLimited(file, MAX_RECORD_BYTES),
    trustedKey?.trim().toLowerCase(),
  );
  process.stdout.write(`${isValid ? 'ok  ' : 'FAIL'} ${file}: ${lines.join('\n     ')}\n`);
  return isValid ? 0 : 1;
}

async function checkRecord(
  bytes: Uint8Array,
  trustedKey: string | undefined,
): Promise<{ lines: string[]; isValid: boolean }> {
  let record: MatchRecord;
  try {
    record = await readRecord(bytes);
  } catch (error) {
    if (!(error instanceof UnreadableRecord)) throw error;
    return { lines: [error.message], isValid: false };
  }
  const { key, events, attempts, commitment, nonces } = record;
  const fault = verifyRecord(record);
  if (fault)
    return { lines: [explainFailure(fault, record), `It names the key ${key} as its signer.`], isValid: false };
  if (trustedKey !== undefined && trustedKey !== key)
    return { lines: [`The signature is by the key ${key}, which is not the key that you gave.`], isValid: false };

  const signer =
    trustedKey === undefined
      ? 'This command does not know that key. Anyone can make one, so find the site’s at /api/v1/keys and give it with --key.'
      : 'That is the key that you gave.';
  return {
    isValid: true,
    lines: [
      'The record holds.',
      `Its seed fits the commitment ${commitment}.`,
      `Its nonces are ${JSON.stringify(nonces)}. If you played, look for yours.`,
      `Its ${events.length} events follow from that seed, those nonces and their causes, under the rules.`,
      `It is signed, with its times and its ${attempts.length} attempts, by the key ${key}.`,
      signer,
    ],
  };
}

export function explainFailure(fault: VerifyFailure, { events }: MatchRecord): string {
  switch (fault.kind) {
    case 'seed':
      return 'The seed is not the one that was committed to.';
    case 'cards':
      return 'The cards are not the set that the record names.';
    case 'attempts':
      return 'The accepted attempts are not the commands that caused the events.';
    case 'signature':
      return 'The signature does not fit: something has been changed since the record was signed.';
    case 'event': {
      const type = events[fault.seq - 1]?.type;
      if (type === undefined) return `Event ${fault.seq} is missing: the record stops before the match does.`;
      // A forged type could hold a terminal's control codes.
      const named = /^\w{1,40}$/.test(type) ? ` (${type})` : '';
      return `Event ${fault.seq}${named} is not what the seed and the causes give under the rules.`;
    }
  }
}
