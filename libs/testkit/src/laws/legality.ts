import { canonicalJson, isPass, isRefusal, itemAt, range, type Seat } from '@crumbtrail/engine';
import { CommandFuzzer } from './command-fuzzer';
import { assertEqual, type Law, located } from './law';
import { Random } from './random';
import { type Commit, luckAt, seedAt } from './random-match';

const MAX_LISTED_TRIED = 40;
const PROBES_WHEN_ASKED = 40;
const PROBES_WHEN_NOT_ASKED = 4;

export const legality: Law = {
  number: 1,
  title: 'legal lists exactly the commands that decide accepts',
  check(sample, oracle) {
    const fuzzer = new CommandFuzzer(itemAt(sample.moments, 0).game, oracle, sample);
    for (const moment of sample.moments) {
      const random = new Random(seedAt(moment));
      located(moment, () => {
        for (const seat of range(moment.seats)) checkSeat(moment, seat, fuzzer, random);
      });
    }
  },
};

function checkSeat(moment: Commit, seat: Seat, fuzzer: CommandFuzzer, random: Random): void {
  const { game, after: state } = moment;
  const status = game.status(state);
  const isAsked = status.kind !== 'result' && status.waiting.includes(seat);
  const legal = game.legal(state, seat);
  const listed = new Set(legal.map(canonicalJson));
  if (listed.size < legal.length) throw new Error(`legal lists a command twice for seat ${seat}`);
  if (isAsked !== legal.length > 0) throw new Error(`legal and the prompt disagree on whether seat ${seat} may act`);
  if (isAsked && status.kind === 'window' && !legal.some(isPass)) throw new Error(`seat ${seat} cannot pass a window`);

  const tried = random.some(legal, MAX_LISTED_TRIED);
  for (const command of tried) {
    const parsed = game.parseCommand(JSON.parse(JSON.stringify(command)));
    assertEqual(command, parsed, 'legal and parseCommand spell a command differently');
  }

  // Other seats' legal commands are the likeliest to be accepted by mistake.
  const others = range(moment.seats).flatMap((other) =>
    other === seat ? [] : random.some(game.legal(state, other), 3),
  );
  const probes = fuzzer.probes(legal, isAsked ? PROBES_WHEN_ASKED : PROBES_WHEN_NOT_ASKED, random);
  for (const command of [...tried, ...others, ...probes]) {
    const text = canonicalJson(command);
    const isAccepted = !isRefusal(game.decide(state, seat, command, luckAt(moment)));
    if (isAccepted === listed.has(text)) continue;
    throw new Error(`seat ${seat}'s ${text} is ${isAccepted ? 'accepted but not listed' : 'listed but refused'}`);
  }
}
