import { range, seededChance } from '@crumbtrail/engine';
import { MatchLog } from '@crumbtrail/match';
import { popcorn } from '@crumbtrail/popcorn';
import { chainAt, evidenceOn, findingsFor } from '../src';

export const PLAY = { type: 'play', card: 'salted' };
export const VETO = { type: 'veto', card: 'hands-off' };
export const PASS = { type: 'pass' };
export const WINDOW_MS = 4000;
/** With the network allowance. */
export const OPEN_MS = WINDOW_MS + 250;

/** A match's log and what is kept beside it, written by hand on a clock that moves only when told. */
export class Bench {
  now = 1_000_000;
  refused = [];
  notes = { observations: [], nodeStarts: new Map() };

  constructor(game, seats, { seed = 1, cards = game.houseCards } = {}) {
    const header = {
      id: 'match',
      game: game.id,
      cards,
      luck: { seed: seed.toString(16).padStart(2, '0').repeat(32), nonces: range(seats).map(() => null) },
      clock: { moveMs: 30_000, windowMs: WINDOW_MS, sealed: false, botMs: 0 },
      seats: range(seats).map((seat) => ({ userId: `user-${seat}`, bot: null })),
      ranked: false,
    };
    this.log = new MatchLog(header, game);
    this.log.add(this.log.draftStart(this.#stamp()));
  }

  wait(ms) {
    this.now += ms;
  }

  /** Accepts or refuses it, as a node would. */
  send(seat, command, { prompt = this.log.prompt?.id, node = 'one', arrivedAt = this.now, by = 'person' } = {}) {
    const { log } = this;
    const arrival = { seat, id: `id-${log.length}`, by, prompt, command, arrivedAt };
    const draft = prompt === log.prompt?.id ? log.draftCommand(arrival, this.#stamp(node)) : null;
    if (draft && !('rule' in draft)) return log.add(draft);
    const refusal = { outcome: draft ? 'illegal' : 'stale', rule: draft?.rule ?? null, judgedAtSeq: log.seq };
    this.refused.push({ seat, command, prompt, node, arrivedAt, ...refusal });
  }

  expire() {
    this.now = Math.max(this.now, this.log.openPrompt.closesAt + 1);
    this.log.add(this.log.draftExpiry(this.#stamp()));
  }

  happen(event, node = 'one') {
    this.log.add(this.log.draftMatchEvent(event, this.#stamp(node)));
  }

  observe(kind, seat, { node = 'one', ms = 0 } = {}) {
    this.notes.observations.push({ kind, seat, node, at: this.now, ms });
  }

  chain(seq = 1) {
    return chainAt(this.log, seq, this.refused);
  }

  findings(seat, seq = 1) {
    return findingsFor(this.chain(seq), seat, this.notes);
  }

  evidence(seq = 1) {
    return evidenceOn(this.chain(seq), this.notes);
  }

  #stamp(node = 'one') {
    return { node, at: this.now };
  }
}

/** Seat 0 has just played a card, and all three seats hold vetoes. */
export function openWindow(otherCards = [], seed = 1) {
  const cards = popcorn.houseCards
    .filter(({ id }) => [PLAY.card, VETO.card, ...otherCards].includes(id))
    .map((card) => ({ ...card, count: 40 }));
  const bench = new Bench(popcorn, 3, { cards, seed });
  bench.wait(1000);
  bench.send(0, PLAY);
  return Object.assign(bench, { window: { prompt: bench.log.prompt.id } });
}

/** A whole match with late, illegal and misaddressed commands among the good ones, through two nodes. */
export function untidyMatch(game, seats, seed) {
  const bench = new Bench(game, seats, { seed });
  const { log } = bench;
  const chance = seededChance(seed);
  const happens = (percent) => chance.pick(range(100)) < percent;
  const options = () =>
    range(seats).flatMap((seat) => log.legal(seat).map((command) => ({ seat, command, prompt: log.prompt.id })));
  bench.notes.nodeStarts.set('two', { at: bench.now + 1500, wasAlone: true });

  while (log.openPrompt) {
    bench.wait(1000);
    const before = options();
    const chosen = before.length > 0 && !happens(log.openPrompt.kind === 'window' ? 40 : 25) && chance.pick(before);
    if (chosen) bench.send(chosen.seat, chosen.command);
    else bench.expire();
    if (before.length === 0 || !happens(50)) continue;
    const { seat, command, prompt } = chance.pick(before);
    const sender = happens(70) ? seat : chance.pick(range(seats));
    const named = happens(90) ? prompt : 'never';
    const arrivedAt = bench.now + chance.pick([-20, 20]);
    bench.send(sender, command, { prompt: named, node: chance.pick(['one', 'two']), arrivedAt });
  }
  return bench;
}
