import type { PeerName } from '../../peer';
import { peerNamed } from './index';

const [name, databaseUrl = ''] = process.argv.slice(2);

void peerNamed(name as PeerName)
  .then((peer) => peer.serve(databaseUrl))
  .then((port) => console.log(`Listening on ${port}.`));
