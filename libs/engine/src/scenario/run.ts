import { type Card, fold, type Game, isRefusal, type Tagged } from '../game';
import { houseSetsOf } from '../house-sets';
import { canonicalJson, range } from '../lists';
import { type Scenario, ScenarioError, type Step } from './file';
import { scriptedChance } from './scripted-chance';

export interface TraceLine {
  readonly accepted: boolean;
  readonly summary: Readonly<Record<string, unknown>>;
  readonly legal: readonly (readonly Tagged[])[];
}

interface Position {
  /** Null for the position after set-up. */
  readonly step: Step | null;
  readonly state: unknown;
  /** Why the step's command was refused, if it was. */
  readonly refusal: string | null;
}

/** The position after set-up, and after each command or expiry. */
export function* traceScenario(game: Game, scenario: Scenario): Generator<TraceLine> {
  for (const { step, state, refusal } of play(game, scenario)) {
    if (step && 'expect' in step) continue;
    const legal = range(scenario.seats).map((seat) => game.legal(state, seat));
    yield { accepted: refusal === null, summary: game.summary(state), legal };
  }
}

/** Describes the first step that fails its `refused` or `expect`. Null when all pass. */
export function judgeScenario(game: Game, scenario: Scenario): string | null {
  let stepNumber = 0;
  for (const position of play(game, scenario)) {
    const difference = differenceAt(game, position);
    if (difference) return `step ${stepNumber}: ${difference}`;
    stepNumber++;
  }
  return null;
}

function differenceAt(game: Game, { step, state, refusal }: Position): string | null {
  if (!step || 'expire' in step) return null;
  if ('seat' in step) {
    if ((refusal !== null) === (step.refused ?? false)) return null;
    const command = `seat ${step.seat}'s ${JSON.stringify(step.command)}`;
    return refusal === null ? `${command} was accepted, but should be refused` : `${command} was refused (${refusal})`;
  }
  const summary = game.summary(state);
  const differences = Object.entries(step.expect)
    .filter(([key, expected]) => canonicalJson(expected) !== canonicalJson(summary[key]))
    .map(([key, expected]) => {
      const actual = key in summary ? JSON.stringify(summary[key]) : 'not in the summary';
      return `${key} should be ${JSON.stringify(expected)}, but is ${actual}`;
    });
  return differences.join('; ') || null;
}

function* play(game: Game, scenario: Scenario): Generator<Position> {
  checkSeats(game, scenario);
  const chance = scriptedChance(scenario);
  let state = game.initial({ seats: scenario.seats, cards: cardsOf(game, scenario) }, 'referee');
  state = fold(game, state, game.start(state, chance));
  yield { step: null, state, refusal: null };

  for (const step of scenario.steps) {
    let refusal: string | null = null;
    if ('seat' in step) {
      const command = game.parseCommand(step.command);
      const outcome = command && game.decide(state, step.seat, command, chance);
      if (!outcome) refusal = 'malformed';
      else if (isRefusal(outcome)) refusal = `${outcome.rule}: ${outcome.reason}`;
      else state = fold(game, state, outcome);
    } else if ('expire' in step) {
      state = fold(game, state, game.expire(state, chance));
    }
    yield { step, state, refusal };
  }
}

function cardsOf(game: Game, { houseSet }: Scenario): readonly Card[] {
  const sets = houseSetsOf(game);
  const cards = sets[houseSet - 1];
  if (!cards) throw new ScenarioError(`"houseSet" goes from 1 to ${sets.length} for ${game.id}, and is ${houseSet}`);
  return cards;
}

function checkSeats(game: Game, { seats, steps }: Scenario): void {
  if (seats < game.seats.min || seats > game.seats.max) {
    throw new ScenarioError(`${game.id} is for ${game.seats.min} to ${game.seats.max} seats, not ${seats}`);
  }
  steps.forEach((step, index) => {
    if ('seat' in step && (step.seat < 0 || step.seat >= seats)) {
      throw new ScenarioError(`step ${index + 1} names seat ${step.seat}, but seats go from 0 to ${seats - 1}`);
    }
  });
}
