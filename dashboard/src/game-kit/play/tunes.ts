/** Each note is a pitch in hertz, and a length in seconds. */
type Tune = {
  readonly wave: OscillatorType;
  readonly notes: readonly (readonly [number, number])[];
};

const TUNES = {
  tick: { wave: 'sine', notes: [[880, 0.06]] },
  card: {
    wave: 'triangle',
    notes: [
      [330, 0.05],
      [494, 0.1],
    ],
  },
  arrival: {
    wave: 'sine',
    notes: [
      [587, 0.1],
      [880, 0.2],
    ],
  },
  mischief: {
    wave: 'triangle',
    notes: [
      [523, 0.08],
      [740, 0.08],
      [587, 0.08],
      [831, 0.2],
    ],
  },
  alarm: {
    wave: 'square',
    notes: [
      [440, 0.12],
      [440, 0.12],
      [622, 0.35],
    ],
  },
  right: {
    wave: 'triangle',
    notes: [
      [523, 0.1],
      [659, 0.1],
      [784, 0.3],
    ],
  },
  wrong: {
    wave: 'sawtooth',
    notes: [
      [233, 0.18],
      [220, 0.18],
      [165, 0.45],
    ],
  },
  victory: {
    wave: 'triangle',
    notes: [
      [392, 0.14],
      [523, 0.14],
      [659, 0.14],
      [784, 0.3],
      [659, 0.14],
      [1047, 0.7],
    ],
  },
} satisfies Record<string, Tune>;

export type TuneName = keyof typeof TUNES;

let audio: AudioContext | undefined;

/** A browser lets sound start only from a tap or a key. */
export function wakeAudio(): void {
  audio ??= new AudioContext();
  void audio.resume();
}

/** Synthesised, so there are no sound files to load. */
export function playTune(name: TuneName): void {
  if (!audio) return;
  const { wave, notes }: Tune = TUNES[name];
  const volume = wave === 'square' || wave === 'sawtooth' ? 0.08 : 0.25;
  let start = audio.currentTime;
  for (const [frequency, seconds] of notes) {
    const tone = new OscillatorNode(audio, { type: wave, frequency });
    const fader = new GainNode(audio);
    fader.gain
      .setValueAtTime(volume, start)
      .exponentialRampToValueAtTime(0.001, start + seconds * 1.5);
    tone.connect(fader).connect(audio.destination);
    tone.start(start);
    tone.stop(start + seconds * 1.5);
    start += seconds;
  }
}
