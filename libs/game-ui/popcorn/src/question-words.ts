import { handOf, range, type Seat } from '@crumbtrail/engine';
import {
  bucketOf,
  FLAVOURS_TO_WIN,
  flavoursOf,
  HAND_LIMIT,
  ifItStands,
  isCloseToWinning,
  leftOf,
  type Move,
  POINTS_TO_WIN,
  pointsOf,
  type PopcornCommand,
  type PopcornState,
  seatUnderAttack,
} from '@crumbtrail/popcorn';
import type { MessageValues, SeatWording } from '@crumbtrail/ui';
import type { CardWords } from './card-words';
import type { ChainLink } from './chain';
import { isReaction } from './draft';
import type { promptMessages } from './messages/prompt';
import { stakesOf } from './stakes';

export type Phrase = readonly [key: keyof (typeof promptMessages)['en'], values?: MessageValues];

export interface Situation {
  readonly state: PopcornState;
  readonly legal: readonly PopcornCommand[];
  readonly chain: readonly ChainLink[];
  readonly wording: SeatWording;
  readonly words: CardWords;
  /** Whether the viewer may choose their next move now. */
  readonly isAhead: boolean;
}

/** The prompt's title and detail. It never reads who has yet to pass, which would betray a veto. */
export function questionWords(situation: Situation): { title: Phrase; detail?: Phrase } {
  const { state, wording } = situation;
  if (state.outcome) return { title: ['over'] };
  const { question, turn, move } = state;
  if (question === 'window' && move) return { title: windowTitle(situation, move), detail: stakes(situation, move) };
  if (question === 'window' || turn !== wording.seat) {
    return {
      title: [question === 'window' ? 'move.theirs' : `${question}.theirs`, wording.about(turn)],
      detail: statusLine(situation),
    };
  }
  if (question === 'move') return { title: ['move.mine'], detail: [moveHelp(situation)] };
  const values = { count: handOf(state, turn).length - HAND_LIMIT, limit: HAND_LIMIT };
  return { title: [`${question}.mine`, values], detail: [`${question}.help`, values] };
}

function moveHelp({ state, legal }: Situation): Phrase[0] {
  if (state.stalled[state.turn]) return 'move.stalled';
  if (legal.some(({ type }) => type === 'fuse')) return 'move.canFuse';
  return legal.length === 1 && legal[0]?.type === 'draw' ? 'move.onlyDraw' : 'move.help';
}

function statusLine({ state, wording, isAhead }: Situation): Phrase {
  const threats = range(state.seats).filter((seat) => seat !== wording.seat && isCloseToWinning(state, seat));
  if (threats.length === 0 && isAhead && leftOf(state, state.turn) === wording.seat) return ['next.help'];
  if (threats.length === 0) return ['move.goal', { points: POINTS_TO_WIN, flavours: FLAVOURS_TO_WIN }];
  return ['move.threat', { names: wording.names(threats) }];
}

function windowTitle({ state, legal, chain, wording, words }: Situation, move: Move): Phrase {
  const canReact = legal.some(isReaction);
  if (state.veto) return [canReact ? 'window.counter' : 'window.watchVeto', wording.about(state.veto.seat)];
  const top = state.defence ?? move;
  const values = { ...wording.about(top.seat), card: words.name(top.card) };
  if (wording.seat !== null && seatUnderAttack(state) === wording.seat) return ['window.attacked', values];
  if (chain.at(-1)?.role === 'counter' && !state.defence) return [canReact ? 'window.stopAgain' : 'window.watchAgain'];
  if (stakesOf(state) === 'low') return ['window.small', values];
  return [canReact ? 'window.stop' : 'window.watch', values];
}

function stakes({ state, wording, words }: Situation, move: Move): Phrase {
  const { veto, defence } = state;
  if (veto) {
    const below = defence ?? move;
    const winner = ifItStands(state).winner;
    if (winner !== undefined) return ['stakes.vetoOfWin', wording.about(winner)];
    return ['stakes.veto', { ...wording.about(below.seat), card: words.name(below.card) }];
  }
  if (defence) {
    const deflects = words.card(defence.card).effect === 'deflect';
    return [
      deflects ? 'stakes.deflect' : 'stakes.extinguish',
      wording.about(defence.seat, leftOf(state, defence.seat)),
    ];
  }

  const { state: after, winner, fizzles } = ifItStands(state);
  if (winner !== undefined) return ['stakes.win', wording.about(winner)];
  const { kind, effect } = words.card(move.card);
  const values = {
    ...wording.about(move.seat, move.target),
    points: pointsOf(after, move.seat),
    flavours: flavoursOf(after, move.seat),
  };
  if (kind === 'fusion') return ['stakes.fusion', { ...values, power: fizzles ? 'none' : (effect ?? 'none') }];
  if (fizzles) return ['stakes.fizzle'];
  const slotName = (seat: Seat, slot: number): string => words.name(bucketOf(state, seat).at(slot)?.card ?? move.card);
  switch (effect) {
    case 'burn':
    case 'steal':
    case 'dig':
      return [`stakes.${effect}`, values];
    case 'spill':
    case 'sweep':
      return [`stakes.${effect}`, { ...values, lost: slotName(move.target ?? move.seat, move.slot ?? -1) }];
    case 'salvage':
      return ['stakes.salvage', { ...values, take: words.name(move.take ?? move.card) }];
    default:
      return ['stakes.score', values];
  }
}
