import { type CardId, distinct, type Game, range, sum } from '@crumbtrail/engine';
import { type Estimate, proportion, type Ratio, scaled } from './estimates';
import type { Tally } from './tally';

/** What the terminal and the page both show. */
export interface Report {
  readonly title: string;
  readonly method: string;
  readonly length: Length;
  readonly sections: readonly Section[];
  readonly footnotes: readonly string[];
}

export interface Length {
  readonly summary: string;
  /** Such as `turns`. */
  readonly unit: string;
  /** How many matches had each length, from `shortest` up. */
  readonly counts: readonly number[];
  readonly shortest: number;
}

export interface Section {
  readonly title: string;
  readonly meaning: string;
  /** A share of the matches, or a change in such a share. */
  readonly kind: 'share' | 'effect';
  /** What each row would show if it made no difference. */
  readonly even: number | null;
  readonly rows: readonly Row[];
}

export interface Row {
  readonly label: string;
  readonly estimate: Estimate;
}

export function reportOf(game: Game, tally: Tally, setName: string): Report {
  const { bots, seed, cards } = tally.plan;
  const effects = [
    effectsOf(tally, tally.dealtEffects, {
      title: 'Cards that are dealt',
      meaning:
        'How a seat’s chance of winning changes, in percentage points, with one copy in its opening hand in place of a ' +
        'random other card. The deal is random, so the card is the cause.',
    }),
    effectsOf(tally, tally.usedEffects, {
      title: 'Cards that are open to all',
      meaning:
        'What one use adds to its seat’s chance of winning, in percentage points, against a replay of the same match ' +
        'in which that seat lets the time run out at that moment instead.',
    }),
  ];
  const unmeasured = cards.filter(
    ({ id }) => !tally.dealtEffects.get(id)?.estimate() && !tally.usedEffects.get(id)?.estimate(),
  );
  return {
    title: `${game.title}: ${setName}`,
    method: `${tally.matches.toLocaleString('en')} ${tally.matches === 1 ? 'match' : 'matches'} at ${bots.length} seats (${bots.join(', ')}), seed ${seed}.`,
    length: lengthOf(tally),
    sections: [levels(tally), starting(tally), endings(tally), ...effects].filter(({ rows }) => rows.length > 0),
    footnotes: [
      ...(unmeasured.length > 0
        ? [`Seen too seldom to measure: ${unmeasured.map(({ names }) => names.en).join(', ')}.`]
        : []),
      'Ranges are 95% confidence intervals. A mark shows one that leaves out an even chance; 1 in 20 does so by luck.',
      'A shared win is split evenly. The figures describe these bots, and people may play otherwise.',
    ],
  };
}

/** Whether the interval lies wholly above (1) or below (-1) what an even chance would give. */
export function leaningOf({ even }: Section, { estimate }: Row): -1 | 0 | 1 {
  if (even === null) return 0;
  return estimate.low > even ? 1 : estimate.high < even ? -1 : 0;
}

export function figuresOf({ kind }: Section, { estimate }: Row): { value: string; interval: string } {
  const figure = (share: number): string =>
    (100 * share).toLocaleString('en', {
      minimumFractionDigits: 1,
      maximumFractionDigits: 1,
      signDisplay: kind === 'effect' ? 'exceptZero' : 'negative',
    });
  return {
    value: figure(estimate.value) + (kind === 'share' ? '%' : ''),
    interval: `${figure(estimate.low)} to ${figure(estimate.high)}`,
  };
}

function lengthOf({ lengths, meanLength, chainEvent, matches, commands }: Tally): Length {
  const unit = `${(/^(\w+)Started$/.exec(chainEvent)?.[1] ?? 'round').toLowerCase()}s`;
  const shortest = Math.min(...lengths.keys());
  const counts = range(Math.max(...lengths.keys()) - shortest + 1).map((extra) => lengths.get(shortest + extra) ?? 0);
  const quantile = (share: number): number =>
    shortest + counts.findIndex((_, index) => sum(counts.slice(0, index + 1)) >= share * matches);
  const mean = sum([...lengths].map(([length, count]) => length * count)) / matches;
  const estimate = meanLength.estimate();
  const interval = estimate ? ` (${estimate.low.toFixed(1)} to ${estimate.high.toFixed(1)})` : '';
  const summary =
    `${mean.toFixed(1)} ${unit}${interval} and ${Math.round(commands / matches)} commands on average. ` +
    `The median is ${quantile(0.5)}, and nine matches in ten take ${quantile(0.05)} to ${quantile(0.95)}.`;
  return { summary, unit, counts, shortest };
}

function evenShare({ plan, matches, unwon }: Tally): number {
  return (matches - unwon) / matches / plan.bots.length;
}

function levels(tally: Tally): Section {
  const { plan, wins, matches } = tally;
  const rows = distinct(plan.bots).map((level) => {
    const own = wins.filter((_, bot) => plan.bots[bot] === level);
    return { label: level, estimate: scaled(proportion(sum(own), matches), 1 / own.length) };
  });
  return {
    title: 'Wins by bot level',
    meaning: 'The share of matches that one bot of the level wins. The bots move one seat on after each match.',
    kind: 'share',
    even: evenShare(tally),
    rows: rows.length > 1 ? rows : [],
  };
}

function starting(tally: Tally): Section {
  return {
    title: 'The advantage of starting',
    meaning: 'The share of matches won from each place at the table, counted from the seat that starts.',
    kind: 'share',
    even: evenShare(tally),
    rows: tally.winsFromStarter.map((wins, place) => ({
      label: place === 0 ? 'starter' : `${place} after`,
      estimate: proportion(wins, tally.matches),
    })),
  };
}

function endings({ endings, withElimination, sharedWins, unwon, matches }: Tally): Section {
  const byRule = [...endings].sort(([, a], [, b]) => b - a);
  const rows: [string, number][] = [
    ...byRule,
    ['with a seat out', withElimination],
    ['with a shared win', sharedWins],
    ['with no winner', unwon],
  ];
  return {
    title: 'How matches end',
    meaning: 'The share of matches that each rule ends, and then those with a seat eliminated or no single winner.',
    kind: 'share',
    even: null,
    rows: rows
      .filter(([, count]) => count > 0)
      .map(([label, count]) => ({ label: label.replaceAll('-', ' '), estimate: proportion(count, matches) })),
  };
}

function effectsOf({ plan }: Tally, ratios: Map<CardId, Ratio>, words: Pick<Section, 'title' | 'meaning'>): Section {
  const rows = plan.cards.flatMap(({ id, names }) => {
    const estimate = ratios.get(id)?.estimate();
    return estimate ? [{ label: names.en, estimate }] : [];
  });
  return { ...words, kind: 'effect', even: 0, rows: rows.sort((a, b) => b.estimate.value - a.estimate.value) };
}
