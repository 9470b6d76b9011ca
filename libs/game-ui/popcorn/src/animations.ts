import type { CardId, Seat } from '@crumbtrail/engine';
import type { PopcornEvent, PopcornState } from '@crumbtrail/popcorn';
import { type Cue, playEffects } from '@crumbtrail/ui';
import { art } from './art';
import { iconIn, places } from './looks';
import { stakesOf } from './stakes';

type Flight = readonly [from: string, to: string, card: CardId | null];

const CUES: Partial<Record<PopcornEvent['type'], Cue>> = {
  CardPlayed: 'card',
  FusionDeclared: 'card',
  CardDiscarded: 'card',
  DefenceRaised: 'rescue',
  VetoCountered: 'rescue',
  VetoThrown: 'slam',
  BucketFilled: 'pop',
  ToppingAdded: 'pop',
  FusionCompleted: 'pop',
  MoveStopped: 'loss',
  SlotTrashed: 'loss',
  CardStolen: 'loss',
  MatchWon: 'win',
};

/** Plays the sounds and card animations for new events. The board already shows their outcome. */
export function animate(events: readonly PopcornEvent[], viewer: Seat | null, state: PopcornState): void {
  const { cards } = state;
  const cues = events.flatMap((event) => CUES[event.type] ?? []);
  const isMyTurn = events.some((event) => event.type === 'TurnStarted' && event.seat === viewer);
  const flights = events
    .flatMap(flightsFor)
    .map(([from, to, card]) => ({ from, to, icon: card ? iconIn(cards, card) : art.sheep, isFaceDown: !card }));
  if (isMyTurn) cues.push('turn');
  // A reaction has a sound of its own.
  if (events.at(-1)?.type === 'WindowOpened' && !state.isContested && stakesOf(state) === 'high') cues.push('alarm');
  playEffects(cues, flights);
}

/** Whether these events bring a veto of that seat's card. */
export function isVetoOf(
  seat: Seat | null,
  events: readonly PopcornEvent[],
  { veto, defence, move }: PopcornState,
): boolean {
  return veto !== null && (defence ?? move)?.seat === seat && events.some(({ type }) => type === 'VetoThrown');
}

function flightsFor(event: PopcornEvent): Flight[] {
  const { deck, trash, stage, hand, bucket } = places;
  switch (event.type) {
    case 'CardDrawn':
      return [[deck, hand(event.seat), event.card]];
    case 'CardDug':
      return [[deck, stage, event.card]];
    case 'CardKept':
      return [[stage, hand(event.seat), event.card], ...event.trashed.map((card): Flight => [stage, trash, card])];
    case 'CardDiscarded':
    case 'CardScattered':
      return [[hand(event.seat), trash, event.card]];
    case 'BucketFilled':
    case 'ToppingAdded':
    case 'FusionCompleted':
      return [[stage, bucket(event.seat), event.card]];
    case 'SlotTrashed':
      return [[bucket(event.seat), trash, event.card]];
    case 'MoveStopped':
    case 'DefenceStopped':
      return [[stage, trash, event.card]];
    case 'CardStolen':
      return [[hand(event.from), hand(event.seat), event.card]];
    case 'CardSalvaged':
      return [[trash, hand(event.seat), event.card]];
    case 'FlavourBounced':
      return [[bucket(event.seat), hand(event.seat), event.card]];
    case 'HandsSwapped':
      return [
        [hand(event.seat), hand(event.target), null],
        [hand(event.target), hand(event.seat), null],
      ];
    case 'TrashReshuffled':
      return [
        [trash, deck, null],
        [trash, deck, null],
        [trash, deck, null],
      ];
    default:
      return [];
  }
}
