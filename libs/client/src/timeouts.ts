import type { Game, Seat } from '@crumbtrail/engine';
import { isGameEvent, type Logged, type OpenPrompt } from '@crumbtrail/protocol';
import type { Position } from './position';

/** A turn whose time ran out on these seats. `seq` is the first event that came of it. */
export interface Timeout {
  readonly seq: number;
  readonly seats: readonly Seat[];
}

/** No event names a timeout, so it is known by a turn that ends no sooner than its deadline. A window is nobody's turn. */
export function timeoutIn(
  rules: Game,
  before: Position & { readonly prompt: OpenPrompt | null },
  { events, prompt }: { readonly events: readonly Logged[]; readonly prompt: OpenPrompt | null },
): Timeout | null {
  const first = events.find(({ seq }) => seq > before.seq);
  const isLate = (event: Logged | undefined): boolean => (event?.at ?? 0) >= (before.prompt?.deadline ?? Infinity);
  if (!first || !isLate(first) || prompt?.id === before.prompt?.id) return null;
  // Deadlines follow a server's clock when it is set back, but events' times do not, so every move would look late.
  if (isLate(before.events.at(-1)) || isLate(before.matchEvents.at(-1))) return null;
  const status = rules.status(before.state);
  // A match's own event, such as a renewal after an outage, is not the turn's end.
  return status.kind === 'move' && isGameEvent(first) ? { seq: first.seq, seats: status.waiting } : null;
}
