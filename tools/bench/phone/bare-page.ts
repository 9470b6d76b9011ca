import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Page } from 'playwright-core';

/** Milliseconds until a page with nothing in it has fetched one file of this size: the network's share of any load. */
export async function timeBarePage(page: Page, bytes: number): Promise<number> {
  const server = createServer(({ url }, response) => {
    if (url === '/file') response.end(Buffer.alloc(bytes));
    else
      response
        .setHeader('content-type', 'text/html')
        .end(`<script>done = fetch('/file').then((file) => file.blob()).then(() => performance.now())</script>`);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  try {
    await page.goto(`http://127.0.0.1:${(server.address() as AddressInfo).port}/`);
    return await page.evaluate<number>('done');
  } finally {
    server.close();
  }
}
