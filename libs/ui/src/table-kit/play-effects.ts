import { type Flight, fly } from './motion';
import { type Cue, playCue } from './sound';

const BETWEEN_FLIGHTS_MS = 130;

/** Plays each sound once, and starts the card animations one after another. */
export function playEffects(cues: readonly Cue[], flights: readonly Flight[]): void {
  for (const cue of new Set(cues)) playCue(cue);
  flights.forEach((flight, order) => fly(flight, order * BETWEEN_FLIGHTS_MS));
}
