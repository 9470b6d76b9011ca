import { isDeepStrictEqual } from 'node:util';
import { type Game, isRefusal, type Oracle, type Refusal, type Tagged, type Viewer } from '@crumbtrail/engine';
import type { CommandFuzzer } from './command-fuzzer';
import { assertEqual } from './law';
import type { Random } from './random';
import { type Cause, outcomeOf, randomCause } from './random-match';
import { type Pair, twinLuck } from './twin-luck';

const SECRET_CHOICES_TRIED = 4;
const REFUSAL_PROBES = 6;

/**
 * Plays two matches side by side for one viewer. Until the rules disclose something that differs between them, all that
 * the viewer gets must be the same. The oracle, never `redact`, decides what counts as disclosed.
 */
export class Twins {
  /** The types of the events that differed but were redacted alike. While this is empty, nothing has been proved. */
  readonly secretsKept = new Set<string>();

  constructor(
    private readonly game: Game,
    private readonly oracle: Oracle,
    private readonly viewer: Viewer,
    private readonly fuzzer: CommandFuzzer,
    private readonly random: Random,
  ) {}

  /** Plays `opening` where it is allowed, then random causes. `share` is how far the luck of the two differs. */
  follow(from: Pair<unknown>, opening: Cause, share: number, maxCommits: number): void {
    const { game, random } = this;
    let states: Pair<unknown> | null = from;
    for (let commits = 0; states && commits < maxCommits; commits++) {
      const [state] = states;
      const isOpening = commits === 0 && !isRefusal(outcomeOf(game, state, opening, random.chance));
      const cause = isOpening ? opening : randomCause(game, state, random);
      if (cause !== 'start') this.comparePromptsAndRefusals(states);
      states = this.advance(states, cause, share);
      if (states) this.compareViews(states);
    }
  }

  /** The next pair, or null once the viewer may tell the two apart. */
  private advance(states: Pair<unknown>, cause: Cause, share: number): Pair<unknown> | null {
    for (const twinCause of this.lookalikes(states[1], cause)) {
      const luck = twinLuck(share, this.random);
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
    const { game, oracle, viewer, random } = this;
    if (typeof cause === 'string' || cause.seat === viewer || !oracle.isSecretChoice(cause.command)) return [cause];
    const choices = game.legal(twin, cause.seat).filter((command) => oracle.isSecretChoice(command));
    return random.some(choices, SECRET_CHOICES_TRIED).map((command) => ({ seat: cause.seat, command }));
  }

  private compareEvents(before: Pair<unknown>, events: Pair<readonly Tagged[]>): Pair<unknown> | null {
    const { game, oracle, viewer } = this;
    let [state, twin] = before;
    for (let index = 0; index < Math.max(events[0].length, events[1].length); index++) {
      const [event, twinEvent] = [events[0][index], events[1][index]];
      const disclosed = event && oracle.disclosed(state, event, viewer);
      const twinDisclosed = twinEvent && oracle.disclosed(twin, twinEvent, viewer);
      if (!isDeepStrictEqual(disclosed ?? null, twinDisclosed ?? null)) return null;

      if (!event || !twinEvent) throw new Error(`viewer ${viewer} can tell twins apart by the number of events`);
      assertEqual(game.redact(event, viewer), game.redact(twinEvent, viewer), this.leakMessage(event.type));
      if (!isDeepStrictEqual(event, twinEvent)) this.secretsKept.add(event.type);
      [state, twin] = [game.evolve(state, event), game.evolve(twin, twinEvent)];
    }
    return [state, twin];
  }

  private compareViews([state, twin]: Pair<unknown>): void {
    const { oracle, viewer } = this;
    assertEqual(oracle.viewOf(state, viewer), oracle.viewOf(twin, viewer), this.leakMessage('the view'));
  }

  /** The server computes the prompt, `legal` and refusals from the true state, so they could leak it. */
  private comparePromptsAndRefusals([state, twin]: Pair<unknown>): void {
    const { game, viewer, random } = this;
    assertEqual(game.status(state), game.status(twin), this.leakMessage('the prompt'));
    if (typeof viewer !== 'number') return;
    const legal = game.legal(state, viewer);
    assertEqual(legal, game.legal(twin, viewer), this.leakMessage('the legal commands'));

    for (const command of this.fuzzer.probes(legal, REFUSAL_PROBES, random)) {
      const [refusal, twinRefusal] = [state, twin].map((either): Refusal | null => {
        const outcome = game.decide(either, viewer, command, random.chance);
        return isRefusal(outcome) ? outcome : null;
      });
      assertEqual(refusal, twinRefusal, this.leakMessage(`the refusal of ${command.type}`));
    }
  }

  private leakMessage(clue: string): string {
    return `viewer ${this.viewer} can tell twins apart by ${clue}`;
  }
}
