import { isDeepStrictEqual } from 'node:util';
import { type Game, isRefusal, type Refusal, type Tagged, type Viewer } from '@crumbtrail/engine';
import type { Dice } from './dice';
import { demandEqual } from './law';
import type { Prober } from './probes';
import { type Cause, outcomeOf, randomCause } from './random-match';
import { type Pair, twinLuck } from './twin-luck';

const SECRET_CHOICES_TRIED = 4;
const REFUSAL_PROBES = 6;

/**
 * Plays two matches side by side for one viewer. Until the rules disclose something that differs between them, all that
 * the viewer gets must be the same. What counts as disclosed is the audit's word, never `redact`'s.
 */
export class Twins {
  /** The types of the events that differed in truth and looked the same. While there is none, nothing is proved. */
  readonly secretsKept = new Set<string>();

  constructor(
    private readonly game: Game,
    private readonly viewer: Viewer,
    private readonly prober: Prober,
    private readonly dice: Dice,
  ) {}

  /** Plays `opening` where it is allowed, then random causes. `share` is how far the luck of the two differs. */
  follow(from: Pair<unknown>, opening: Cause, share: number, maxCommits: number): void {
    const { game, dice } = this;
    let states: Pair<unknown> | null = from;
    for (let commits = 0; states && commits < maxCommits; commits++) {
      const [state] = states;
      const isOpening = commits === 0 && !isRefusal(outcomeOf(game, state, opening, dice.chance));
      const cause = isOpening ? opening : randomCause(game, state, dice);
      if (cause !== 'start') this.compareStanding(states);
      states = this.advance(states, cause, share);
      if (states) this.comparePictures(states);
    }
  }

  /** The next pair, or null once the viewer may tell the two apart. */
  private advance(states: Pair<unknown>, cause: Cause, share: number): Pair<unknown> | null {
    for (const twinCause of this.lookalikes(states[1], cause)) {
      const luck = twinLuck(share, this.dice);
      const one = outcomeOf(this.game, states[0], cause, luck[0]);
      const other = outcomeOf(this.game, states[1], twinCause, luck[1]);
      // A rival's open move shows that they could make it.
      if (isRefusal(one) || isRefusal(other)) continue;
      const next = this.compareEvents(states, [one, other]);
      if (next) return next;
    }
    return null;
  }

  /** The causes that the viewer cannot tell from this one. */
  private lookalikes(twin: unknown, cause: Cause): Cause[] {
    const { game, viewer, dice } = this;
    if (typeof cause === 'string' || cause.seat === viewer || !game.audit.isSecretChoice(cause.command)) return [cause];
    const choices = game.legal(twin, cause.seat).filter((command) => game.audit.isSecretChoice(command));
    return dice.some(choices, SECRET_CHOICES_TRIED).map((command) => ({ seat: cause.seat, command }));
  }

  private compareEvents(before: Pair<unknown>, events: Pair<readonly Tagged[]>): Pair<unknown> | null {
    const { game, viewer } = this;
    let [state, twin] = before;
    for (let index = 0; index < Math.max(events[0].length, events[1].length); index++) {
      const [event, twinEvent] = [events[0][index], events[1][index]];
      const disclosed = event && game.audit.disclosed(state, event, viewer);
      const twinDisclosed = twinEvent && game.audit.disclosed(twin, twinEvent, viewer);
      if (!isDeepStrictEqual(disclosed ?? null, twinDisclosed ?? null)) return null;

      if (!event || !twinEvent) throw new Error(`viewer ${viewer} can tell twins apart by the number of events`);
      demandEqual(game.redact(event, viewer), game.redact(twinEvent, viewer), this.tells(event.type));
      if (!isDeepStrictEqual(event, twinEvent)) this.secretsKept.add(event.type);
      [state, twin] = [game.evolve(state, event), game.evolve(twin, twinEvent)];
    }
    return [state, twin];
  }

  private comparePictures([state, twin]: Pair<unknown>): void {
    const { game, viewer } = this;
    demandEqual(game.audit.picture(state, viewer), game.audit.picture(twin, viewer), this.tells('the view'));
  }

  /** The server answers these from the true state, so they could give it away. */
  private compareStanding([state, twin]: Pair<unknown>): void {
    const { game, viewer, dice } = this;
    demandEqual(game.status(state), game.status(twin), this.tells('the prompt'));
    if (typeof viewer !== 'number') return;
    const legal = game.legal(state, viewer);
    demandEqual(legal, game.legal(twin, viewer), this.tells('the legal commands'));

    for (const command of this.prober.probes(legal, REFUSAL_PROBES, dice)) {
      const [refusal, twinRefusal] = [state, twin].map((either): Refusal | null => {
        const outcome = game.decide(either, viewer, command, dice.chance);
        return isRefusal(outcome) ? outcome : null;
      });
      demandEqual(refusal, twinRefusal, this.tells(`the refusal of ${command.type}`));
    }
  }

  private tells(clue: string): string {
    return `viewer ${this.viewer} can tell twins apart by ${clue}`;
  }
}
