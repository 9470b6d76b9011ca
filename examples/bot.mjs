// Plays one match at random, knowing no rules: against the site's own bots, or at a table whose id you give it.
// Usage: node examples/bot.mjs ORIGIN popcorn|happy-hour [TABLE_ID]
import { randomUUID } from 'node:crypto';
import WebSocket from 'ws';

const [origin = 'http://127.0.0.1:3000', game = 'popcorn', tableId] = process.argv.slice(2);
const api = new URL('/api/v1', origin).href;
const headers = {};

async function post(path, body) {
  const response = await fetch(api + path, { method: 'POST', headers, body: JSON.stringify(body) });
  const answer = await response.json();
  if (!response.ok) throw new Error(`${path}: ${answer.detail}`);
  return answer;
}

headers.authorization = `Bearer ${(await post('/guests', { name: 'Example' })).token}`;
const table = tableId
  ? await post(`/tables/${tableId}/seats`, {})
  : await post('/tables', { game, seats: 3, bots: ['easy', 'easy'], clock: { botMs: 0 } });

const socket = new WebSocket(`${api.replace(/^http/, 'ws')}/ws`, { headers });
const send = (event, data) => socket.send(JSON.stringify({ event, data }));
let match, answered;

socket.on('open', () => send('watch-table', { table: table.id }));
socket.on('message', (frame) => {
  const { event, data } = JSON.parse(frame);
  if (event === 'table' && data.matchId && !match)
    send('watch', { match: (match = data.matchId), after: 0, legal: true });
  // `stale` only means that somebody else was quicker.
  if (event === 'error' || (event === 'refused' && data.code !== 'stale')) console.error(data.detail);
  if (event !== 'events') return;
  if (data.prompt === null) {
    console.log(`Match ${match} is over: ${JSON.stringify(data.events.at(-1))}`);
    socket.close();
  } else if (data.legal.length > 0 && data.prompt.id !== answered) {
    answered = data.prompt.id;
    const command = data.legal[Math.floor(Math.random() * data.legal.length)];
    send('command', { match, id: randomUUID(), prompt: answered, command });
  }
});
