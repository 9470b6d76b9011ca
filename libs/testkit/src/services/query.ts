import { Client } from 'pg';

/** On a connection of its own, so that it works across a restart. */
export async function query<Row>(url: string, sql: string, values?: unknown[]): Promise<Row[]> {
  const client = new Client(url);
  await client.connect();
  try {
    return (await client.query(sql, values)).rows as Row[];
  } finally {
    await client.end();
  }
}
