import type { PopcornCommand, PopcornEvent } from '@crumbtrail/popcorn';
import type { Logged } from '@crumbtrail/protocol';
import { type MessageValues, type Receipt, type SeatWording, type StoryLine, type Text, useText } from '@crumbtrail/ui';
import { useMemo } from 'react';
import { type CardWords, useCardWords } from './card-words';
import { isReaction } from './draft';
import { storyMessages } from './messages/story';

type Key = keyof (typeof storyMessages)['en'];
type Sentence = readonly [key: Key, values?: MessageValues, tone?: StoryLine['tone']];

interface StoryContext {
  readonly t: Text<Key>;
  readonly wording: SeatWording;
  readonly words: CardWords;
}

const NONE = [] as const;

export function useStory(
  events: readonly Logged<PopcornEvent>[] = NONE,
  wording: SeatWording,
  receipts: readonly Receipt<PopcornCommand>[] = NONE,
): StoryLine[] {
  const t = useText(storyMessages);
  const words = useCardWords();
  return useMemo(() => tell(events, receipts, { t, wording, words }), [events, receipts, t, wording, words]);
}

function tell(
  events: readonly Logged<PopcornEvent>[],
  receipts: readonly Receipt<PopcornCommand>[],
  context: StoryContext,
): StoryLine[] {
  const lines: StoryLine[] = [];
  const isFromTheDeal = events.some(({ type }) => type === 'HandDealt');
  let turn = 0;
  let unanswered: string | undefined;
  let chapter: number | undefined;
  let seq = 0;
  const say = (key: string, [message, values, tone]: Sentence, askedAtSeq?: number): void => {
    lines.push({ key, seq, askedAtSeq, chapter, tone, words: context.t.rich(message, values) });
    chapter = undefined;
  };

  for (const event of events) {
    ({ seq } = event);
    const sentence = sentenceFor(event, context);
    const previous = lines.at(-1);
    if (event.type === 'CardPlayed' && event.target === undefined) unanswered = String(event.seq);
    if (event.type === 'BucketFilled' && sentence && previous && previous.key === unanswered) {
      // A card that is played and lands with no reaction gets one sentence.
      lines[lines.length - 1] = { ...previous, words: context.t.rich('put', sentence[1]) };
    } else if (sentence) say(String(event.seq), sentence);
    if (event.type === 'TurnStarted' && turn === 0 && isFromTheDeal)
      say('first', ['first', context.wording.about(event.seat)]);
    for (const receipt of receipts)
      if (receipt.afterSeq === event.seq) say(receipt.id, receiptSentence(receipt, context), receipt.askedAtSeq);
    if (event.type === 'TurnStarted') chapter = ++turn;
  }
  return lines;
}

function receiptSentence(
  { command, code, lateByMs, beatenBy }: Receipt<PopcornCommand>,
  { wording, words }: StoryContext,
): Sentence {
  if (code !== 'stale') return ['refused', {}, 'receipt'];
  if (!isReaction(command)) return ['late.other', {}, 'receipt'];
  const card = words.name(command.card);
  if (lateByMs === undefined) return ['late.unmeasured', { card }, 'receipt'];
  return typeof beatenBy === 'number'
    ? ['late.race', { card, ms: lateByMs, ...wording.about(beatenBy) }, 'receipt']
    : ['late.time', { card, ms: lateByMs }, 'receipt'];
}

function sentenceFor(event: PopcornEvent, { t, wording, words }: StoryContext): Sentence | null {
  const target = 'target' in event ? event.target : 'from' in event ? event.from : undefined;
  const card = 'card' in event && event.card !== null ? words.name(event.card) : null;
  const values = { ...('seat' in event && wording.about(event.seat, target)), card: card ?? '' };
  const names = (cards: readonly string[]): string => t.list(cards.map((id) => words.name(id)));

  switch (event.type) {
    case 'TrashReshuffled':
      return ['reshuffled', {}, 'aside'];
    case 'CardDrawn':
      if (event.move === 1) return [card ? 'drewInsteadKnown' : 'drewInstead', values];
      return card ? ['drew', values, 'aside'] : null;
    case 'DrawMissed':
      return ['drawMissed', values, 'aside'];
    case 'CardDiscarded':
      return ['discarded', values, 'aside'];
    case 'CardPlayed':
      return [target === undefined ? 'played' : 'attacked', values];
    case 'FusionDeclared':
      return [target === undefined ? 'declared' : 'declaredAt', values];
    case 'DefenceRaised':
      return ['defended', values, 'rescue'];
    case 'VetoThrown':
      return ['vetoed', values, 'stop'];
    case 'VetoCountered':
      return ['countered', values, 'rescue'];
    case 'MoveStopped':
    case 'DefenceStopped':
      return ['stopped', values];
    case 'AttackExtinguished':
      return ['extinguished', { ...values, attack: words.name(event.attack) }];
    case 'AttackDeflected':
      return ['deflected', values];
    case 'BucketFilled':
      return ['filled', values];
    case 'ToppingAdded':
      return ['topped', { ...values, onto: words.name(event.onto) }];
    case 'SlotTrashed':
      return ['trashed', values];
    case 'CardStolen':
      return [card ? 'stoleKnown' : 'stole', values];
    case 'CardKept':
      return [card ? 'keptKnown' : 'kept', { ...values, count: event.trashed.length, others: names(event.trashed) }];
    case 'CardSalvaged':
      return ['salvaged', values];
    case 'FusionCompleted':
      return ['fused', values];
    case 'SeatStalled':
      return ['stalled', values];
    case 'CardScattered':
      return ['scattered', values];
    case 'HandPeeked':
      return event.cards ? ['peekedKnown', { ...values, cards: names(event.cards) }] : ['peeked', values];
    case 'HandsSwapped':
      return ['swapped', values];
    case 'FlavourBounced':
      return ['bounced', values];
    case 'EffectFizzled':
      return ['fizzled', values];
    case 'MatchWon':
      return [`won.${event.by}`, { names: wording.names(event.winners) }, 'finale'];

    // Passes are left out: who has yet to pass would hint at who holds a veto.
    case 'SeatPassed':
    case 'DeckShuffled':
    case 'HandDealt':
    case 'TurnStarted':
    case 'TurnEnded':
    case 'DiscardAsked':
    case 'WindowOpened':
    case 'CardDug':
    case 'KeepAsked':
    case 'CardSpent':
      return null;
  }
}
