import type { Game, RulesId } from '@crumbtrail/engine';

/** A match names a game, or a version of its rules, that this build does not have. */
export class UnknownRules extends Error {
  readonly reason: 'unknown-game' | 'unknown-version';

  /** `known` holds the versions of that game that this build does have. */
  constructor(
    { id, game, rulesVersion }: RulesId & { readonly id?: string },
    readonly known: readonly number[],
  ) {
    const match = id ? `Match ${id}` : 'The match';
    const ours = known.length > 0 ? `only ${known.join(', ')}` : 'no such game';
    super(`${match} needs version ${rulesVersion} of the rules of ${game}, and this Crumbtrail has ${ours}.`);
    this.reason = known.length > 0 ? 'unknown-version' : 'unknown-game';
  }
}

/** Finds exactly the version that is named, and never falls back to another. */
export function pickVersion(candidates: readonly Game[], wanted: RulesId): Game {
  const rules = candidates.find(({ id, rulesVersion }) => id === wanted.game && rulesVersion === wanted.rulesVersion);
  if (rules) return rules;
  const known = candidates.filter(({ id }) => id === wanted.game).map(({ rulesVersion }) => rulesVersion);
  throw new UnknownRules(wanted, known);
}
