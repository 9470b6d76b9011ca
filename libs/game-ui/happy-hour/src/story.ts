import type { HappyHourEvent } from '@crumbtrail/happy-hour';
import type { Logged, Remark } from '@crumbtrail/protocol';
import { type MessageValues, type Receipt, type SeatWording, type StoryLine, type Text, useText } from '@crumbtrail/ui';
import { useMemo } from 'react';
import { type CardWords, useCardWords } from './card-words';
import { patterMessages } from './messages/patter';
import { storyMessages } from './messages/story';
import { wordsOf } from './patter';

type Key = keyof (typeof storyMessages)['en'];
type Sentence = readonly [key: Key, values?: MessageValues, tone?: StoryLine['tone'], askedAtSeq?: number];

export interface StoryContext {
  readonly t: Text<Key>;
  readonly wording: SeatWording;
  readonly words: CardWords;
}

export function useStoryContext(wording: SeatWording): StoryContext {
  const t = useText(storyMessages);
  const words = useCardWords();
  return useMemo(() => ({ t, wording, words }), [t, wording, words]);
}

const NONE = [] as const;

export function useStory(
  events: readonly Logged<HappyHourEvent>[] = NONE,
  context: StoryContext,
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
        ...sentencesFor(event, next, context),
        ...saidNow.flatMap((remark): Sentence[] => {
          const words = wordsOf(remark, talk);
          return words === null ? [] : [['said', { ...context.wording.about(remark.seat), words }, 'aside']];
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
        words: context.t.rich(key, values),
      }));
    });
  }, [events, remarks, receipts, context, talk]);
}

function sentencesFor(
  event: HappyHourEvent,
  next: HappyHourEvent | undefined,
  { wording, words }: StoryContext,
): Sentence[] {
  const about = 'seat' in event ? wording.about(event.seat) : {};
  const values = {
    ...about,
    card: 'card' in event ? words.name(event.card) : '',
    cards: 'cards' in event ? words.names(event.cards ?? []) : '',
  };

  switch (event.type) {
    case 'InvitationsShuffled':
      return [['reshuffled', {}, 'aside']];
    case 'InvitationsWithdrawn':
      return event.seats.map((seat) => ['withdrawn', wording.about(seat), 'aside']);
    case 'InviterDrawn':
      return [['inviterDrawn', values, 'aside']];
    case 'MealStarted':
      return [['invited', wording.about(event.inviter, event.guest)]];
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
      return [['friend', wording.about(event.seat, event.friend)]];
    case 'EveryoneJoined':
      return [['everyone', values]];
    case 'SaladsVoided':
      return event.seats.map((seat) => ['voided', { ...values, ...wording.about(seat) }, 'stop']);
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
        ['won', { count: event.winners.length, names: wording.names(event.winners) }, 'finale'],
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
