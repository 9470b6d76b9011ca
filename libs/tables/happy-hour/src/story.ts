import type { HappyHourEvent } from '@crumbtrail/happy-hour';
import type { Logged, Remark } from '@crumbtrail/protocol';
import { type Cast, type MessageValues, type Receipt, type StoryLine, type Text, useText } from '@crumbtrail/ui';
import { useMemo } from 'react';
import { patterMessages } from './messages/patter';
import { storyMessages } from './messages/story';
import { wordsOf } from './patter';
import { useWords, type Words } from './words';

type Key = keyof (typeof storyMessages)['en'];
type Sentence = readonly [key: Key, values?: MessageValues, tone?: StoryLine['tone'], askedAtSeq?: number];

export interface Teller {
  readonly t: Text<Key>;
  readonly cast: Cast;
  readonly words: Words;
}

export function useTeller(cast: Cast): Teller {
  const t = useText(storyMessages);
  const words = useWords();
  return useMemo(() => ({ t, cast, words }), [t, cast, words]);
}

const NONE = [] as const;

export function useStory(
  events: readonly Logged<HappyHourEvent>[] = NONE,
  teller: Teller,
  remarks: readonly Remark[] = NONE,
  receipts: readonly Receipt[] = NONE,
): StoryLine[] {
  const talk = useText(patterMessages);
  return useMemo(() => {
    let meal = 0;
    return events.flatMap((event, index) => {
      const next = events[index + 1];
      const saidNow = remarks.filter(({ afterSeq }) => afterSeq >= event.seq && afterSeq < (next?.seq ?? Infinity));
      const sentences: Sentence[] = [
        ...sentencesFor(event, next, teller),
        ...saidNow.flatMap((remark): Sentence[] => {
          const words = wordsOf(remark, talk);
          return words === null ? [] : [['said', { ...teller.cast.about(remark.seat), words }, 'aside']];
        }),
        ...receipts
          .filter(({ afterSeq }) => afterSeq === event.seq)
          .map(({ code, askedAtSeq }): Sentence => [code === 'stale' ? 'late' : 'refused', {}, 'receipt', askedAtSeq]),
      ];
      return sentences.map(([key, values, tone, askedAtSeq], order) => ({
        key: `${event.seq} ${order}`,
        seq: event.seq,
        askedAtSeq,
        chapter: event.type === 'MealStarted' && order === 0 ? ++meal : undefined,
        tone,
        words: teller.t.rich(key, values),
      }));
    });
  }, [events, remarks, receipts, teller, talk]);
}

function sentencesFor(event: HappyHourEvent, next: HappyHourEvent | undefined, { cast, words }: Teller): Sentence[] {
  const about = 'seat' in event ? cast.about(event.seat) : {};
  const values = {
    ...about,
    card: 'card' in event ? words.name(event.card) : '',
    cards: 'cards' in event ? words.names(event.cards ?? []) : '',
  };

  switch (event.type) {
    case 'InvitationsShuffled':
      return [['reshuffled', {}, 'aside']];
    case 'InvitationsWithdrawn':
      return event.seats.map((seat) => ['withdrawn', cast.about(seat), 'aside']);
    case 'InviterDrawn':
      return [['inviterDrawn', values, 'aside']];
    case 'MealStarted':
      return [['invited', cast.about(event.inviter, event.guest)]];
    case 'MealServed':
      return [[event.cards.length > 0 ? 'served' : 'servedNothing', values]];
    case 'CardsDiscarded':
      return [['discarded', values, 'aside']];
    case 'CardsDrawn':
      return event.cards ? [['drew', values, 'aside']] : [];
    case 'InvitationAnswered':
      if (event.add.length > 0) return [['added', { ...values, cards: words.names(event.add) }]];
      return next?.type === 'SaladPlayed' || next?.type === 'WaterPlayed' ? [] : [['bora', values]];
    case 'SaladPlayed':
      return [['salad', values, 'rescue']];
    case 'WaterPlayed':
      return [['water', values, 'rescue']];
    case 'FriendBrought':
      return [['friend', cast.about(event.seat, event.friend)]];
    case 'EveryoneJoined':
      return [['everyone', values]];
    case 'SaladsVoided':
      return event.seats.map((seat) => ['voided', { ...values, ...cast.about(seat) }, 'stop']);
    case 'RemediesTaken':
      return [['remedies', { ...values, cards: words.names(event.remedies) }, 'rescue']];
    case 'BillPaid': {
      const { points, bonus, diverted } = event;
      const organs = words.damage(event.damage);
      const paid: Sentence = ['paid', { ...values, points, bonus, organs, hurt: organs ? 'yes' : 'no' }];
      return diverted > 0 ? [paid, ['diverted', { count: diverted }, 'stop']] : [paid];
    }
    case 'OrganLost':
      return [['organLost', { ...values, organ: words.organs([event.organ]) }, 'stop']];
    case 'SeatDied':
      return [[`died.${event.of}`, values, 'stop']];
    case 'LastRoundCalled':
      return [['lastRound', {}, 'stop']];
    case 'MatchEnded':
      return [
        [`ended.${event.by}`],
        ['won', { count: event.winners.length, names: cast.names(event.winners) }, 'finale'],
      ];

    case 'DeckShuffled':
    case 'HandDealt':
    case 'SaladDealt':
    case 'AnswerAsked':
    case 'BillPresented':
    case 'ChoiceMade':
    case 'TableCleared':
    case 'RedrawAsked':
      return [];
  }
}
