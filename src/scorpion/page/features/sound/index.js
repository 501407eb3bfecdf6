/** Sounds, synthesised: a brush of noise for a card and plucked notes for a run. */

const SCALE = [392, 494, 587, 784, 988, 1175, 1568];

/** @type {(audio: AudioContext, start: number, length: number, volume: number) => GainNode} */
function fading(audio, start, length, volume) {
  const envelope = new GainNode(audio);
  envelope.gain.setValueAtTime(volume, start);
  envelope.gain.exponentialRampToValueAtTime(0.0001, start + length);
  envelope.connect(audio.destination);
  return envelope;
}

/** @type {(audio: AudioContext, frequency: number, delay: number, length: number) => void} */
function note(audio, frequency, delay, length) {
  const start = audio.currentTime + delay;
  const oscillator = new OscillatorNode(audio, { type: "triangle", frequency });
  oscillator.connect(fading(audio, start, length, 0.12));
  oscillator.start(start);
  oscillator.stop(start + length);
}

/** @type {(audio: AudioContext, frequency: number, delay?: number) => void} */
function brush(audio, frequency, delay = 0) {
  const length = 0.09;
  const buffer = audio.createBuffer(1, audio.sampleRate * length, audio.sampleRate);
  buffer.copyToChannel(
    buffer.getChannelData(0).map(() => Math.random() * 2 - 1),
    0,
  );
  const start = audio.currentTime + delay;
  const noise = new AudioBufferSourceNode(audio, { buffer });
  const filter = new BiquadFilterNode(audio, { type: "bandpass", frequency });
  noise.connect(filter).connect(fading(audio, start, length, 0.4));
  noise.start(start);
}

/** @type {(app: import("../../app.js").App, frame: import("../host/index.js").Frame | null) => void} */
export function installSound({ events, preferences }, frame) {
  const wanted = preferences.addSwitch({ key: "sound", initial: true });
  const soundOn = () => wanted() && !frame?.isMuted();
  /** @type {AudioContext | undefined} */
  let context;
  /** A stopped context would save up every sound. Only the last waits for it. @type {(() => void) | null} */
  let waiting = null;

  function playIfRunning() {
    if (context?.state !== "running") return;
    waiting?.();
    waiting = null;
  }

  /** Safari starts audio only inside a tap or a key, and after a call leaves it `interrupted`. */
  function wake() {
    if (!soundOn() || !window.AudioContext || navigator.userActivation?.isActive === false) return;
    if (!context || context.state === "closed") {
      context = new AudioContext();
      context.addEventListener("statechange", playIfRunning);
    }
    if (context.state !== "running") context.resume().catch(() => {});
  }
  // A mouse counts from its press, and a finger only once it lifts.
  for (const type of ["pointerdown", "pointerup", "touchend", "click", "keydown"]) {
    addEventListener(type, wake, true);
  }

  /** Waits until the move is on the screen. @param {(audio: AudioContext) => void} score */
  function perform(score) {
    const audio = context;
    if (!audio || !soundOn()) return;
    const play = () => {
      waiting = () => score(audio);
      playIfRunning();
    };
    requestAnimationFrame(() => setTimeout(play));
  }

  events.on("change", ({ kind, flipped, collected, after }) => {
    if (["caught-up", "aside", "back"].includes(kind)) return;
    perform((audio) => {
      const cards = kind === "new" ? after.columns.length : 1;
      for (let i = 0; i < cards; i++) brush(audio, kind === "undone" ? 900 : 1500, i * 0.045);
      if (flipped.length) brush(audio, 3000, 0.18);
      if (!collected.length) return;
      const notes = SCALE.slice(0, 3 + after.runs.length);
      for (const [i, frequency] of notes.entries()) note(audio, frequency, 0.1 + i * 0.09, 0.9);
    });
  });
  events.on("refusal", () => perform((audio) => note(audio, 140, 0, 0.2)));
}
