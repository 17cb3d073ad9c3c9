import { clamp, type Point } from '../../core/geometry.ts';
import { remembered } from './observable.ts';
import type { Sound, Voice } from './sound.ts';

export const soundOn = remembered('sound', true);

/** In the unit of `play`'s offset: where a sound has faded to nothing, and where it is wholly to one side. */
const EARSHOT = 900;
const FULL_PAN = 600;
const VOLUME = 0.55;
const SILENCE = 0.001;
/** Beyond this many voices, sounds from the field give way to the player's own. */
const CROWDED = 24;
/** The pellets of one shot make one sound. */
const REPEAT_SECONDS = 0.035;
const DETUNE_CENTS = 120;

/** Synthesises sounds as they are needed. */
export class Speaker {
  readonly #context = new AudioContext();
  readonly #output = new DynamicsCompressorNode(this.#context);
  readonly #noise = whiteNoise(this.#context.sampleRate);
  readonly #playedAt = new Map<Sound, number>();
  #voices = 0;

  /** Lasts until `signal` aborts. */
  constructor(signal: AbortSignal) {
    const context = this.#context;
    this.#output.connect(context.destination);
    // The click that leaves a match wakes the sound too, and closing rejects a resume that is still under way.
    const wake = () => context.resume().catch(() => {});
    // Browsers suspend audio in the background and until a gesture, and do not all bring it back by themselves.
    for (const type of ['visibilitychange', 'focus', 'pointerdown', 'pointerup', 'keydown']) {
      addEventListener(type, wake, { signal, capture: true });
    }
    signal.addEventListener('abort', () => context.close());
  }

  /** `offset` is from the listener to the source. Without one, the sound is the player's own. */
  play(sound: Sound, offset?: Point): void {
    const context = this.#context;
    const now = context.currentTime;
    // A suspended context would keep every sound, and play them all at once on waking.
    if (!soundOn.value || context.state !== 'running' || document.hidden) return;
    const nearness = offset ? 1 - Math.hypot(offset.x, offset.y) / EARSHOT : 1;
    if (nearness <= 0 || (offset && this.#voices > CROWDED)) return;
    if (now - (this.#playedAt.get(sound) ?? -1) < REPEAT_SECONDS) return;
    this.#playedAt.set(sound, now);

    const panner = new StereoPannerNode(context, { pan: clamp((offset?.x ?? 0) / FULL_PAN, -1, 1) });
    panner.connect(this.#output);
    const detune = offset ? (Math.random() - 0.5) * DETUNE_CENTS : 0;
    for (const voice of sound) this.#sing(voice, VOLUME * nearness ** 2, detune).connect(panner);
  }

  #sing({ wave, from, to, seconds, gain, after = 0 }: Voice, volume: number, detune: number): AudioNode {
    const context = this.#context;
    const start = context.currentTime + after;
    const end = start + seconds;
    const source =
      wave === 'noise'
        ? new AudioBufferSourceNode(context, { buffer: this.#noise, loop: true })
        : new OscillatorNode(context, { type: wave, detune });
    const pitched = source instanceof OscillatorNode ? source : new BiquadFilterNode(context, { detune });
    if (pitched !== source) source.connect(pitched);
    pitched.frequency.setValueAtTime(from, start).exponentialRampToValueAtTime(to, end);

    const envelope = new GainNode(context);
    envelope.gain.setValueAtTime(gain * volume, start).exponentialRampToValueAtTime(SILENCE * volume, end);
    this.#voices++;
    source.onended = () => this.#voices--;
    source.start(start);
    source.stop(end);
    return pitched.connect(envelope);
  }
}

function whiteNoise(sampleRate: number): AudioBuffer {
  const buffer = new AudioBuffer({ length: sampleRate, sampleRate });
  buffer.copyToChannel(
    Float32Array.from({ length: sampleRate }, () => 2 * Math.random() - 1),
    0,
  );
  return buffer;
}
