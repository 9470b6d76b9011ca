import { verifyRecord } from '@crumbtrail/match';
import { readRecord } from '@crumbtrail/record';

/** A record's text, byte for byte. */
export async function downloadRecord({ server, credentials }, match) {
  const response = await fetch(`${server.origin}/api/v1/matches/${match}/record`, { headers: credentials });
  expect(response.status).toBe(200);
  return response.text();
}

/** Checks that the record verifies under this key, and returns it. */
export async function expectRecordVerifies(text, key) {
  const record = await readRecord(Buffer.from(text));
  expect({ fault: verifyRecord(record), key: record.key }).toEqual({ fault: null, key });
  return record;
}
