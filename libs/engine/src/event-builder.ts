import type { Chance } from './chance';

/** Collects the events of one decision, and applies each to the state as it is emitted. */
export class EventBuilder<State, Event> {
  readonly events: Event[] = [];

  constructor(
    public state: State,
    readonly chance: Chance,
    private readonly evolve: (state: State, event: Event) => State,
  ) {}

  emit(event: Event): void {
    this.events.push(event);
    this.state = this.evolve(this.state, event);
  }
}
