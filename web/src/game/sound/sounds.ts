/** One note or one burst of noise. Times are in seconds, and pitches in hertz. */
interface Voice {
  wave: OscillatorType | "noise";
  pitch: number;
  /** The pitch that it slides to. */
  to?: number;
  at?: number;
  length: number;
  loudness: number;
}

function melody(wave: OscillatorType, gap: number, length: number, pitches: number[]): Voice[] {
  return pitches.map((pitch, step) => ({ wave, pitch, at: step * gap, length, loudness: 0.5 }));
}

function clash(at: number, pitch: number): Voice[] {
  return [
    { wave: "noise", pitch, at, length: 0.09, loudness: 0.9 },
    { wave: "triangle", pitch: 130, to: 60, at, length: 0.12, loudness: 0.7 },
  ];
}

export const sounds = {
  order: [{ wave: "triangle", pitch: 620, to: 380, length: 0.06, loudness: 0.5 }],
  confirm: melody("sine", 0.07, 0.14, [523, 784]),
  battle: [...clash(0, 2600), ...clash(0.13, 3400), ...clash(0.3, 2100)],
  capture: melody("triangle", 0.08, 0.2, [392, 494, 587]),
  calamity: [
    { wave: "triangle", pitch: 220, to: 82, length: 0.7, loudness: 0.8 },
    { wave: "triangle", pitch: 233, to: 87, length: 0.7, loudness: 0.5 },
  ],
  turn: [
    { wave: "sine", pitch: 440, length: 0.7, loudness: 0.55 },
    { wave: "sine", pitch: 1214, length: 0.35, loudness: 0.15 },
  ],
  tick: [{ wave: "sine", pitch: 1050, length: 0.04, loudness: 0.4 }],
  win: [
    ...melody("triangle", 0.13, 0.22, [392, 523, 659]),
    ...[523, 659, 784].map(
      (pitch): Voice => ({ wave: "triangle", pitch, at: 0.42, length: 0.9, loudness: 0.33 }),
    ),
  ],
  end: melody("triangle", 0.22, 0.45, [392, 330, 262]),
} satisfies Record<string, Voice[]>;

const volume = 0.16;

function sourceOf(audio: BaseAudioContext, voice: Voice, start: number) {
  const { wave, pitch, to = pitch, length } = voice;
  if (wave !== "noise") {
    const source = new OscillatorNode(audio, { type: wave });
    source.frequency.setValueAtTime(pitch, start).exponentialRampToValueAtTime(to, start + length);
    return { source, output: source };
  }
  const buffer = audio.createBuffer(1, length * audio.sampleRate, audio.sampleRate);
  buffer.copyToChannel(
    new Float32Array(buffer.length).map(() => Math.random() * 2 - 1),
    0,
  );
  const source = new AudioBufferSourceNode(audio, { buffer });
  const filter = new BiquadFilterNode(audio, { type: "bandpass", frequency: pitch, Q: 2 });
  return { source, output: source.connect(filter) };
}

export function play(audio: BaseAudioContext, voices: readonly Voice[], delay = 0): void {
  for (const voice of voices) {
    const start = audio.currentTime + delay + (voice.at ?? 0);
    const { source, output } = sourceOf(audio, voice, start);
    const envelope = new GainNode(audio, { gain: 0 });
    // Without the short rise and the long fall, each note would click.
    envelope.gain
      .setValueAtTime(0, start)
      .linearRampToValueAtTime(volume * voice.loudness, start + 0.006)
      .exponentialRampToValueAtTime(0.0005, start + voice.length);
    output.connect(envelope).connect(audio.destination);
    source.start(start);
    source.stop(start + voice.length);
  }
}
