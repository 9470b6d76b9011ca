import { setPriority } from 'node:os';
import type { Endpoint } from './neighbour/call';
import { type Flood, flood, type Intensity } from './neighbour/flood';

// A process of its own, so that making a flood does not delay the bystanders who time it.

// A real visitor does not run on the node's own cores.
setPriority(10);

process.once('message', ([endpoint, what, intensity]: [Endpoint, Flood, Intensity]) => {
  void flood(endpoint, what, intensity).then((answers) => process.send?.(answers, () => process.exit()));
});
process.send?.('ready');
