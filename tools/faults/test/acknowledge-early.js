// A fault to plant in a real node with `node --require`. It is told at once that its commits are stored, and they
// reach PostgreSQL a second later, so a kill loses commands that it has acknowledged.
const { Client } = require('pg');

const DELAY_MS = 1000;

const { query } = Client.prototype;
const writer = new Client(process.env.DATABASE_URL);
const connected = writer.connect();

function queryAcknowledgingEarly(sql, values, ...rest) {
  const [matchIds = [], numbers = []] = Array.isArray(values) ? values : [];
  // A deal is part of a wider transaction, and is left alone.
  if (!String(sql).includes('insert into commits') || numbers.includes(0))
    return Reflect.apply(query, this, [sql, values, ...rest]);
  setTimeout(() => connected.then(() => Reflect.apply(query, writer, [sql, values])), DELAY_MS);
  return Promise.resolve({ rows: matchIds.map((matchId) => ({ matchId })) });
}

Object.assign(Client.prototype, { query: queryAcknowledgingEarly });
