import type { Game, Seat } from '@crumbtrail/engine';
import { isGameEvent, type Logged, type OpenPrompt } from '@crumbtrail/protocol';

/** A turn whose time ran out on these seats. `seq` is the first event that came of it. */
export interface Timeout {
  readonly seq: number;
  readonly seats: readonly Seat[];
}

/** No event names a timeout, so it is known by a turn that ends no sooner than its deadline. A window is nobody's turn. */
export function timeoutIn(
  rules: Game,
  before: { readonly state: unknown; readonly prompt: OpenPrompt | null; readonly seq: number },
  { events, prompt }: { readonly events: readonly Logged[]; readonly prompt: OpenPrompt | null },
): Timeout | null {
  const first = events.find(({ seq }) => seq > before.seq);
  if (!first || first.at < (before.prompt?.deadline ?? Infinity) || prompt?.id === before.prompt?.id) return null;
  const status = rules.status(before.state);
  // A match's own event, such as a renewal after an outage, is not the turn's end.
  return status.kind === 'move' && isGameEvent(first) ? { seq: first.seq, seats: status.waiting } : null;
}
