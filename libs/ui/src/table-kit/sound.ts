import { isOn } from '../controls/preferences';

/** Start and length in seconds, then the pitch that it slides from and to, in hertz. */
type Note = readonly [start: number, length: number, from: number, to: number];

const CUES = {
  card: { wave: 'triangle', notes: [[0, 0.07, 520, 300]] },
  pop: { wave: 'sine', notes: [[0, 0.08, 380, 900]] },
  slam: { wave: 'sawtooth', notes: [[0, 0.22, 170, 45]] },
  rescue: {
    wave: 'triangle',
    notes: [
      [0, 0.08, 440, 520],
      [0.08, 0.14, 660, 880],
    ],
  },
  loss: { wave: 'triangle', notes: [[0, 0.28, 340, 130]] },
  alarm: {
    wave: 'square',
    notes: [
      [0.1, 0.11, 220, 233],
      [0.25, 0.2, 220, 247],
    ],
  },
  summons: {
    wave: 'square',
    notes: [
      [0, 0.14, 660, 660],
      [0.16, 0.14, 880, 880],
      [0.32, 0.4, 1320, 1320],
    ],
  },
  till: {
    wave: 'sine',
    notes: [
      [0, 0.07, 1320, 1320],
      [0.07, 0.3, 1760, 1760],
    ],
  },
  knell: {
    wave: 'triangle',
    notes: [
      [0.3, 0.35, 196, 196],
      [0.65, 0.35, 175, 175],
      [1, 0.8, 131, 123],
    ],
  },
  turn: {
    wave: 'sine',
    notes: [
      [0.15, 0.12, 660, 660],
      [0.27, 0.2, 880, 880],
    ],
  },
  win: {
    wave: 'triangle',
    notes: [
      [0, 0.13, 523, 523],
      [0.13, 0.13, 659, 659],
      [0.26, 0.13, 784, 784],
      [0.39, 0.5, 1047, 1047],
    ],
  },
} satisfies Record<string, { wave: OscillatorType; notes: Note[] }>;

export type Cue = keyof typeof CUES;

const VOLUME = 0.12;
let audio: AudioContext | undefined;

/** Browsers allow sound only after a tap or a key, so call this from one if at all possible. */
export function unlockSound(): void {
  if (typeof AudioContext === 'undefined') return;
  audio ??= new AudioContext();
  audio.resume().catch(() => undefined);
}

export function playCue(cue: Cue): void {
  if (audio?.state !== 'running' || !isOn('sound')) return;
  const { wave, notes } = CUES[cue];
  for (const [delay, length, from, to] of notes) {
    const start = audio.currentTime + delay;
    const oscillator = new OscillatorNode(audio, { type: wave });
    const gain = new GainNode(audio);
    oscillator.frequency.setValueAtTime(from, start).exponentialRampToValueAtTime(to, start + length);
    gain.gain.setValueAtTime(VOLUME, start).exponentialRampToValueAtTime(0.001, start + length);
    oscillator.connect(gain).connect(audio.destination);
    oscillator.start(start);
    oscillator.stop(start + length);
  }
}
