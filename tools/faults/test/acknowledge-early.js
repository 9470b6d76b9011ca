// A fault to plant in a real node with `node --require`. It is told at once that its commits are stored, and they
// reach PostgreSQL a second later, so a kill loses commands that it has acknowledged.
const { Client } = require('pg');

const DELAY_MS = 1000;

const { query } = Client.prototype;
const writer = new Client(process.env.DATABASE_URL);
const connected = writer.connect();

function queryAcknowledgingEarly(statement, ...rest) {
  const [matchIds, numbers] = statement.text?.includes('insert into commits')
    ? statement.values.slice(0, 2).map((column) => column.split('\n'))
    : [];
  // A deal is part of a wider transaction, and is left alone.
  if (!matchIds || numbers.includes('0')) return Reflect.apply(query, this, [statement, ...rest]);
  setTimeout(() => connected.then(() => Reflect.apply(query, writer, [statement])), DELAY_MS);
  return Promise.resolve({ rows: matchIds.map((matchId) => ({ match_id: matchId })) });
}

Object.assign(Client.prototype, { query: queryAcknowledgingEarly });
