import { once } from 'node:events';
import { connect } from 'node:net';
import { text } from 'node:stream/consumers';
import { createHttpAdapter } from './adapter';

it.each([
  ['closes a connection that sent nothing, with no answer', '', /^$/],
  ['tells one that sent half a request why', 'GET / HT', /^HTTP\/1.1 400 [^]*must arrive whole/],
])('when a request times out, it %s', async (_, sent, answer) => {
  const { server } = createHttpAdapter().getInstance();
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const client = connect(server.address().port, '127.0.0.1');
  const [socket] = await once(server, 'connection');
  if (sent) client.write(sent);
  while (socket.bytesRead < sent.length) await new Promise(setImmediate);
  // As Node does after 30 s.
  server.emit('clientError', Object.assign(new Error('Request timeout'), { code: 'ERR_HTTP_REQUEST_TIMEOUT' }), socket);
  expect(await text(client)).toMatch(answer);
  server.close();
});
