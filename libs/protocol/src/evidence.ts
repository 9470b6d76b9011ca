import type { Seat, Tagged } from '@crumbtrail/engine';
import type { Attempt, Logged } from './matches';

/** The findings that are the server's fault, gravest first. */
export const FAULTS = ['out-of-order', 'slow-commit', 'restart', 'outage'] as const;

/** What the evidence says happened to one seat in one chain. It holds nothing that the seat may not know. */
export type Fact =
  /** A margin is null unless one node saw both ends of it. */
  | {
      readonly kind: 'lost-race' | 'out-of-order' | 'too-late';
      readonly command: Tagged;
      readonly prompt: string;
      readonly marginMs: number | null;
      readonly rival: Rival | null;
      readonly secondChance: 'taken' | 'missed' | null;
    }
  /** `reason` is null where the match refused it, and not its game. */
  | { readonly kind: 'illegal'; readonly command: Tagged; readonly rule: string; readonly reason: string | null }
  /** It named a prompt that had not been asked. */
  | { readonly kind: 'misaddressed' | 'accepted'; readonly command: Tagged }
  | { readonly kind: 'no-attempt'; readonly couldAct: boolean; readonly passed: boolean; readonly offlineMs: number }
  /** `wasDecisive`: a command of the seat's was late by less than this took from its time. */
  | { readonly kind: 'slow-commit'; readonly delayMs: number; readonly wasDecisive: boolean }
  | { readonly kind: 'restart' | 'outage'; readonly wasRenewed: boolean };

export interface Rival {
  readonly seat: Seat;
  readonly command: Tagged;
}

export interface Suggestion {
  readonly outcome: 'upheld' | 'dismissed';
  readonly void: boolean;
}

export type Finding = Fact & { readonly seat: Seat; readonly suggestion: Suggestion };

export function isFault(kind: Fact['kind']): boolean {
  return FAULTS.some((fault) => fault === kind);
}

export interface ChainPlace {
  /** Counts from 1. */
  readonly number: number;
  readonly firstSeq: number;
  readonly lastSeq: number;
}

/** One prompt of a chain, from its opening to its end. */
export interface Step {
  readonly prompt: string;
  readonly kind: 'move' | 'window';
  readonly openedAt: number;
  readonly endedAt: number;
  readonly ending: 'answered' | 'passed' | 'ran-out' | 'cut-short' | 'open';
  /** The match's `seq` as it opened, and once it had ended. */
  readonly fromSeq: number;
  readonly toSeq: number;
  /** For each seat, what it could legally have thrown in a window. */
  readonly reactions: readonly (readonly Tagged[])[];
}

/** What the rules would have made of a command that came too late, had it come first and nobody answered it. */
export interface Hypothetical {
  readonly seat: Seat;
  readonly command: Tagged;
  /** The last real event before it. */
  readonly afterSeq: number;
  readonly events: readonly Logged[];
  /** Those who could have thrown something at it in turn. */
  readonly couldAnswer: readonly Rival[];
}

/** Everything that the server has on one chain, secrets included. */
export interface ChainEvidence {
  readonly chain: ChainPlace;
  readonly chains: number;
  readonly steps: readonly Step[];
  readonly attempts: readonly Attempt[];
  /** While a seat had no socket open. `to` is null if none came back. */
  readonly absences: readonly { readonly seat: Seat; readonly from: number; readonly to: number | null }[];
  /** For each seat, the last before the chain and all within it. */
  readonly roundTrips: readonly { readonly seat: Seat; readonly at: number; readonly ms: number }[];
  /** The server's own troubles. */
  readonly lapses: readonly Lapse[];
  readonly findings: readonly Finding[];
  readonly hypotheticals: readonly Hypothetical[];
}

export interface Lapse {
  readonly kind: 'slow-commit' | 'restart' | 'renewal';
  readonly at: number;
  readonly ms: number;
}
