import { once } from 'node:events';
import { WebSocket, WebSocketServer } from 'ws';
import { wireOfJson } from './wire';

it('frames text of every length as a WebSocket client reads it', async () => {
  const wrapped = (text) => `{"event":"error","data":"${text}"}`;
  const lengths = [40, 125, 126, 127, 65_535, 65_536, 65_537, 300_000];
  // A sheep takes four bytes, so counting characters would choose the wrong header.
  const texts = lengths.map((length) => `🐑${'a'.repeat(length - wrapped('').length - 4)}`);
  const server = new WebSocketServer({ host: '127.0.0.1', port: 0 });
  server.on('connection', (socket, request) => {
    for (const text of texts) request.socket.write(wireOfJson('error', `"${text}"`));
    socket.close();
  });
  await once(server, 'listening');

  const client = new WebSocket(`ws://127.0.0.1:${server.address().port}`);
  const received = [];
  client.on('message', (message, isBinary) => received.push([isBinary, message.length, message.toString()]));
  await once(client, 'close');
  server.close();

  expect(received).toEqual(texts.map((text, index) => [false, lengths[index], wrapped(text)]));
});
