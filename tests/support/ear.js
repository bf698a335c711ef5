// Listens to what a page really plays.

/** A WAV file of a sine, at half of full volume. */
export function tone(hertz, seconds, rate = 8000) {
  const count = seconds * rate;
  const file = Buffer.alloc(44 + count * 2);
  file.write('RIFF____WAVEfmt ____________________data');
  const header = { 4: 36 + count * 2, 16: 16, 20: 0x10001, 24: rate, 28: rate * 2, 32: 0x100002 };
  for (const [at, value] of Object.entries({ ...header, 40: count * 2 }))
    file.writeUInt32LE(value, Number(at));
  for (let i = 0; i < count; i++)
    file.writeInt16LE(Math.sin((2 * Math.PI * hertz * i) / rate) * 16384, 44 + i * 2);
  return file;
}

/** For addInitScript. It puts an analyser before the speakers, and gives the page `hear(...hertz)`:
 * the volume of each tone, to a tenth, where 1 is that of tone(). */
export function installEar() {
  let analyser;
  window.AudioContext = class extends AudioContext {
    constructor() {
      super();
      window.context = this;
      analyser = new AnalyserNode(this, { fftSize: 4096 });
      analyser.connect(super.destination);
    }

    get destination() {
      return analyser;
    }
  };
  window.hear = (...tones) =>
    tones.map((hertz) => {
      if (window.context?.state !== 'running') return 0;
      const samples = new Float32Array(analyser.fftSize);
      analyser.getFloatTimeDomainData(samples);
      const step = (2 * Math.PI * hertz) / window.context.sampleRate;
      const part = (wave) => samples.reduce((sum, sample, i) => sum + sample * wave(step * i), 0);
      return Math.round((Math.hypot(part(Math.sin), part(Math.cos)) * 40) / samples.length) / 10;
    });
}
