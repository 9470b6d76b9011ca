import { setPriority } from 'node:os';
import type { Line } from './neighbour/call';
import { type Flood, flood, type Force } from './neighbour/flood';

// A process of its own, so that making a flood does not delay the bystanders who time it.

// A real visitor does not run on the node's own cores.
setPriority(10);

process.once('message', ([line, what, force]: [Line, Flood, Force]) => {
  void flood(line, what, force).then((answers) => process.send?.(answers, () => process.exit()));
});
process.send?.('ready');
