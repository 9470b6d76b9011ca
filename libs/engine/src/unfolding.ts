import type { Chance } from './chance';

/** The events of one decision as they are chosen, with the state that they have led to so far. */
export class Unfolding<State, Event> {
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
