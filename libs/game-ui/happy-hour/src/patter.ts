import { itemAt } from '@crumbtrail/engine';
import type { HappyHourEvent, HappyHourState } from '@crumbtrail/happy-hour';
import type { Logged, Remark } from '@crumbtrail/protocol';
import type { Text } from '@crumbtrail/ui';
import type { patterMessages } from './messages/patter';

export const STOCK_LINES = ['just-one', 'on-me', 'light', 'gossip', 'deserve', 'doctor'] as const;

export type PatterText = Text<keyof (typeof patterMessages)['en']>;

/** Null for a stock line that this page does not know. */
export function wordsOf({ line, text }: Remark, t: PatterText): string | null {
  const stock = STOCK_LINES.find((known) => known === line);
  return stock ? t(`line.${stock}`) : text;
}

/** H5: the inviter's latest remark in this meal. A bot, or anyone who says nothing, gets a stock line. */
export function patterOf(
  state: HappyHourState,
  events: readonly Logged<HappyHourEvent>[],
  remarks: readonly Remark[],
  t: PatterText,
): string {
  const startedAt = events.findLast(({ type }) => type === 'MealStarted')?.seq ?? 0;
  const remark = remarks.findLast(({ seat, afterSeq }) => seat === state.inviter && afterSeq >= startedAt);
  return (remark && wordsOf(remark, t)) ?? t(`line.${itemAt(STOCK_LINES, state.meal % STOCK_LINES.length)}`);
}
