import { canonicalJson, isPass, isRefusal, itemAt, range, type Seat } from '@crumbtrail/engine';
import { Dice } from './dice';
import { at, demandEqual, type Law } from './law';
import { Prober } from './probes';
import { type Commit, luckAt, seedAt } from './random-match';

const MAX_LISTED_TRIED = 40;
const PROBES_WHEN_ASKED = 40;
const PROBES_WHEN_NOT_ASKED = 4;

export const legality: Law = {
  number: 1,
  title: 'legal lists exactly the commands that decide accepts',
  check(sample) {
    const prober = new Prober(itemAt(sample.moments, 0).game, sample);
    for (const moment of sample.moments) {
      const dice = new Dice(seedAt(moment));
      at(moment, () => {
        for (const seat of range(moment.seats)) checkSeat(moment, seat, prober, dice);
      });
    }
  },
};

function checkSeat(moment: Commit, seat: Seat, prober: Prober, dice: Dice): void {
  const { game, after: state } = moment;
  const status = game.status(state);
  const isAsked = status.kind !== 'result' && status.waiting.includes(seat);
  const legal = game.legal(state, seat);
  const listed = new Set(legal.map(canonicalJson));
  if (listed.size < legal.length) throw new Error(`legal lists a command twice for seat ${seat}`);
  if (isAsked !== legal.length > 0) throw new Error(`legal and the prompt disagree on whether seat ${seat} may act`);
  if (isAsked && status.kind === 'window' && !legal.some(isPass)) throw new Error(`seat ${seat} cannot pass a window`);

  const tried = dice.some(legal, MAX_LISTED_TRIED);
  for (const command of tried) {
    const parsed = game.parseCommand(JSON.parse(JSON.stringify(command)));
    demandEqual(command, parsed, 'legal and parseCommand spell a command differently');
  }

  // What the others may do is the likeliest thing to be let through by mistake.
  const others = range(moment.seats).flatMap((other) => (other === seat ? [] : dice.some(game.legal(state, other), 3)));
  const probes = prober.probes(legal, isAsked ? PROBES_WHEN_ASKED : PROBES_WHEN_NOT_ASKED, dice);
  for (const command of [...tried, ...others, ...probes]) {
    const text = canonicalJson(command);
    const isAccepted = !isRefusal(game.decide(state, seat, command, luckAt(moment)));
    if (isAccepted === listed.has(text)) continue;
    throw new Error(`seat ${seat}'s ${text} is ${isAccepted ? 'accepted but not listed' : 'listed but refused'}`);
  }
}
