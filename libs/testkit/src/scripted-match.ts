import {
  type Chance,
  fold,
  type Game,
  isRefusal,
  type Oracle,
  type Prompt,
  type Result,
  type Scenario,
  scriptedChance,
  type Seat,
  type Tagged,
  type Viewer,
} from '@crumbtrail/engine';

type Luck = Pick<Scenario, 'shuffles' | 'picks'>;

const NO_LUCK: Luck = { shuffles: new Map(), picks: [] };

/** A match under test, with scripted shuffles and picks. It throws on any refusal that the test did not ask for. */
export class ScriptedMatch {
  /** Every shuffle and pick so far, with what was on offer. */
  readonly luckUsed: Partial<Record<keyof Chance, unknown[]>>[] = [];
  readonly events: Tagged[] = [];
  private readonly chance: Chance;

  constructor(
    private readonly game: Game,
    private readonly oracle: Oracle,
    public state: unknown,
    luck: Luck = NO_LUCK,
  ) {
    const scripted = scriptedChance(luck);
    this.chance = {
      shuffle: (pile, items) => {
        this.luckUsed.push({ shuffle: items.toSorted() });
        return scripted.shuffle(pile, items);
      },
      pick: (items) => {
        this.luckUsed.push({ pick: items.toSorted() });
        return scripted.pick(items);
      },
    };
  }

  get summary(): Readonly<Record<string, unknown>> {
    return this.game.summary(this.state);
  }

  get status(): Prompt | Result {
    return this.game.status(this.state);
  }

  legal(seat: Seat): Tagged[] {
    return this.game.legal(this.state, seat);
  }

  view(viewer: Viewer): unknown {
    return this.oracle.viewOf(this.state, viewer);
  }

  /** The rule and the reason, `malformed`, or null for a command that would be accepted. It changes nothing. */
  refusal(seat: Seat, input: unknown): string | null {
    const outcome = this.judge(seat, input, scriptedChance(NO_LUCK));
    return typeof outcome === 'string' ? outcome : null;
  }

  start(): Tagged[] {
    return this.record(this.game.start(this.state, this.chance));
  }

  send(seat: Seat, input: unknown): Tagged[] {
    const outcome = this.judge(seat, input, this.chance);
    if (typeof outcome === 'string') throw new Error(`Seat ${seat}'s ${JSON.stringify(input)} was refused: ${outcome}`);
    return this.record(outcome);
  }

  expire(): Tagged[] {
    return this.record(this.game.expire(this.state, this.chance));
  }

  private judge(seat: Seat, input: unknown, chance: Chance): Tagged[] | string {
    const command = this.game.parseCommand(input);
    if (!command) return 'malformed';
    const outcome = this.game.decide(this.state, seat, command, chance);
    return isRefusal(outcome) ? `${outcome.rule} ${outcome.reason}` : outcome;
  }

  private record(events: Tagged[]): Tagged[] {
    this.state = fold(this.game, this.state, events);
    this.events.push(...events);
    return events;
  }
}
