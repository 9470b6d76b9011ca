import { games } from '@crumbtrail/catalog';
import { oracleOf } from '@crumbtrail/catalog/oracles';
import { distinct, fold, range } from '@crumbtrail/engine';
import { attemptsAmong, loggedEventsOf } from '@crumbtrail/match';
import { isGameEvent } from '@crumbtrail/protocol';
import { evidenceOn, findingsFor } from '../src';
import { untidyMatch } from './bench';

const SEATS = 4;
const SEEDS = [2, 3];

const sorted = (attempts) => attempts.map((attempt) => JSON.stringify(attempt)).sort();

function chainsOf(bench) {
  const chains = [];
  for (let chain = bench.chain(1); chain; chain = bench.chain(chain.lastSeq + 1)) chains.push(chain);
  return chains;
}

describe.each(games.flatMap((game) => SEEDS.map((seed) => [game.id, seed, game])))('%s, seed %i', (_, seed, game) => {
  const bench = untidyMatch(game, SEATS, seed);
  const { log, notes } = bench;
  const chains = chainsOf(bench);
  const evidence = chains.map((chain) => evidenceOn(chain, notes));

  it('has each event in one chain', () => {
    expect(chains.map(({ number }) => number - 1)).toEqual(range(chains[0].count));
    expect(chains.map(({ firstSeq }) => firstSeq - 1)).toEqual([
      0,
      ...chains.slice(0, -1).map(({ lastSeq }) => lastSeq),
    ]);
    expect(chains.map(({ lastSeq }) => bench.chain(lastSeq).number)).toEqual(chains.map(({ number }) => number));
    expect(chains.at(-1).lastSeq).toBe(log.seq);
    expect(bench.chain(0)).toBeNull();
  });

  it('has each attempt in one chain', () => {
    expect(bench.refused.length).toBeGreaterThan(0);
    expect(sorted(evidence.flatMap(({ attempts }) => attempts))).toEqual(
      sorted(attemptsAmong(log.commits, bench.refused)),
    );
  });

  it('has each chain begin when the one before ended', () => {
    expect([...chains.map(({ from }) => from), log.head.at]).toEqual([
      log.commits[0].at,
      ...chains.map(({ to }) => to),
    ]);
  });

  it('finds the same for a seat whatever the others held, chose in secret or tried', () => {
    for (const chain of chains) {
      for (const seat of range(SEATS)) {
        const twin = twinOf(chain, seat);
        expect(findingsFor(twin, seat, notes)).toEqual(findingsFor(chain, seat, notes));
      }
    }
  });

  it('works out hypotheticals that follow from the real events, and changes nothing', () => {
    const hypotheticals = evidence.flatMap((each) => each.hypotheticals);
    const real = log.commits.flatMap((commit) => loggedEventsOf(commit));
    expect(hypotheticals.length).toBeGreaterThan(0);
    for (const { afterSeq, events } of hypotheticals) {
      const story = [...real.slice(0, afterSeq), ...events];
      expect(story.map(({ seq }) => seq - 1)).toEqual(range(story.length));
      const state = fold(
        game,
        game.initial({ seats: SEATS, cards: game.houseCards }, 'referee'),
        story.filter(isGameEvent),
      );
      expect(game.status(state).kind).not.toBe('window');
    }
    expect(log.commits).toEqual(untidyMatch(game, SEATS, seed).log.commits);
  });

  it('has something to say to every seat in every chain', () => {
    for (const { findings } of evidence) expect(distinct(findings.map(({ seat }) => seat))).toEqual(range(SEATS));
  });

  /** The same chain with only what that seat knows: its own view of each state, and its own attempts. */
  function twinOf(chain, seat) {
    const viewOf = (state) => oracleOf(game).viewOf(state, seat);
    const masked = ({ commit, before }) => {
      const { cause } = commit;
      const isSecret = cause.kind === 'command' && cause.seat !== seat && oracleOf(game).isSecretChoice(cause.command);
      const events = commit.events.map((event) => (isGameEvent(event) ? game.redact(event, seat) : event));
      return {
        commit: { ...commit, events, cause: isSecret ? { ...cause, command: { type: 'secret' } } : cause },
        before: viewOf(before),
      };
    };
    const prompts = chain.prompts.map((history) => ({
      ...history,
      state: viewOf(history.state),
      decisions: history.decisions.map(masked),
      ending: history.ending && masked(history.ending),
    }));
    const decide = (view, sender, command, chance) =>
      game.decide(game.determinize(view, chance), sender, command, chance);
    return {
      ...chain,
      game: { ...game, decide, expire: (view, chance) => game.expire(game.determinize(view, chance), chance) },
      prompts,
      commits: prompts.flatMap(({ decisions }) => decisions.map(({ commit }) => commit)),
      refused: chain.refused.filter((attempt) => attempt.seat === seat),
    };
  }
});
