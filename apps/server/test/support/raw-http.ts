import { connect } from 'node:net';
import { text } from 'node:stream/consumers';

/** For requests that `fetch` will not send. */
export async function rawRequest(server, lines, body = '') {
  const socket = connect(server.port, '127.0.0.1');
  socket.write(`${lines.join('\r\n')}\r\n\r\n${body}`);
  const [head, content] = (await text(socket)).split('\r\n\r\n');
  if (!content) throw new Error(`The server answered with no body: "${head}"`);
  const [statusLine, ...fields] = head.split('\r\n');
  const headers = new Headers(fields.map((field) => /^(.*?): (.*)$/.exec(field).slice(1)));
  return { status: Number(statusLine.split(' ')[1]), headers, body: JSON.parse(content) };
}
