import { type Chance, type Gesture, itemAt, range, type Seat, type Tactics, type Tagged } from '@crumbtrail/engine';

const UNKIND = ['target', 'block'] as const;

export interface FriendsTurn {
  readonly tactics: Tactics;
  readonly view: unknown;
  readonly seat: Seat;
  readonly partner: Seat;
  readonly chance: Chance;
}

/**
 * How someone who teams up changes the command that they would otherwise play, for the demo and for measuring the
 * evidence. They rescue their partner whenever they can, and never aim a card at them or stop one of theirs.
 */
export function asFriend(turn: FriendsTurn, usual: Tagged): Tagged {
  const kind = kindCommands(turn);
  const wanted = kind.find((command) => does(turn, command, ['rescue'])) ?? usual;
  if (!does(turn, wanted, UNKIND) || kind.length === 0) return wanted;
  // The same card at somebody else, if it can go elsewhere.
  const withoutSeats = (command: Tagged): string =>
    JSON.stringify(command, (_, value: unknown) => (typeof value === 'number' ? undefined : value));
  const elsewhere = kind.filter((command) => withoutSeats(command) === withoutSeats(wanted));
  return elsewhere.length > 0 ? itemAt(elsewhere, turn.chance.pick(range(elsewhere.length))) : itemAt(kind, 0);
}

/** The legal commands that are not against the partner. */
export function kindCommands(turn: FriendsTurn): Tagged[] {
  return turn.tactics.game.legal(turn.view, turn.seat).filter((command) => !does(turn, command, UNKIND));
}

function does({ tactics, view, partner }: FriendsTurn, command: Tagged, kinds: readonly Gesture['kind'][]): boolean {
  return tactics.gestures(view, command).some(({ kind, seat }) => seat === partner && kinds.includes(kind));
}
