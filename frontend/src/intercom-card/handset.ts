import { CALL_RATE, fromBase64, resampler, toPcm } from "./pcm";

const FRAME_SAMPLES = 480; // 30 ms, as the engine cuts it.
const CUTOFF_HZ = 7000;
/** The resonances, in decibels, of a sixth-order Butterworth filter's three stages. */
const STAGES = [-5.72, -3.01, 5.72];
/** Each run of talk starts this late, so that a frame that is held up still comes in time. */
const JITTER_SECONDS = 0.1;
/** After a stall, talk that would be later than this is better lost. */
const LATEST_SECONDS = 0.7;
const BLOCK = 1024;

const TAP = `registerProcessor("tap", class extends AudioWorkletProcessor {
  block = new Float32Array(${BLOCK});
  filled = 0;
  process([[input = new Float32Array(128)]]) {
    for (const sample of input) {
      this.block[this.filled++] = sample;
      if (this.filled < ${BLOCK}) continue;
      this.port.postMessage(this.block);
      this.filled = 0;
    }
    return true;
  }
});`;

/** Why this page can have no microphone, if that is known before asking for one. */
export function hindrance(): "insecure" | "unsupported" | undefined {
  if (!window.isSecureContext) return "insecure";
  return "mediaDevices" in navigator && "AudioContext" in window ? undefined : "unsupported";
}

/** The microphone and speaker of one call. Make it in the tap itself, or Safari keeps it silent. */
export class Handset {
  // At the device's own rate: Firefox and older Safaris cannot feed a microphone to a context that has another.
  private readonly context = new AudioContext();
  private readonly speaker = this.lowPass(this.context.destination);
  private readonly widen = resampler(CALL_RATE, this.context.sampleRate);
  /** Held, as some browsers collect a node that nothing refers to, even while it sounds. */
  private nodes: AudioNode[] = [];
  private stream?: MediaStream;
  private awake?: WakeLockSentinel;
  private closed = false;
  /** The sample at which what is queued runs out. */
  private due = 0;

  /** Ask for the microphone. `hear` then gets each frame, silence included, and `lose` is told if it goes away. */
  async open(hear: (pcm: Uint8Array) => void, lose: () => void): Promise<void> {
    this.resume();
    const audio = { echoCancellation: true, noiseSuppression: true, autoGainControl: true, channelCount: 1 };
    const stream = (this.stream = await navigator.mediaDevices.getUserMedia({ audio }));
    // The question may have been on the screen for longer than the card.
    if (this.closed) {
      this.close();
      return;
    }
    for (const track of stream.getTracks()) track.addEventListener("ended", lose);
    const [narrow, unsent] = [resampler(this.context.sampleRate, CALL_RATE), [] as number[]];
    const tap = await this.tap((block) => {
      unsent.push(...narrow(block));
      while (unsent.length >= FRAME_SAMPLES) hear(toPcm(unsent.splice(0, FRAME_SAMPLES)));
    });
    const source = this.context.createMediaStreamSource(stream);
    source.connect(this.lowPass(tap));
    // It gives out silence, but a node that leads nowhere may not be run.
    tap.connect(this.context.destination);
    this.nodes = [source, tap];
    // iOS interrupts the context as the microphone opens.
    this.resume();
    void this.keepAwake();
  }

  play(pcm: string): void {
    const { currentTime: now, sampleRate: rate } = this.context;
    const samples = this.widen(fromBase64(pcm));
    if (!samples.length || this.due > (now + LATEST_SECONDS) * rate) return;
    if (this.due <= now * rate) this.due = Math.round((now + JITTER_SECONDS) * rate);
    const [source, buffer] = [this.context.createBufferSource(), this.context.createBuffer(1, samples.length, rate)];
    buffer.getChannelData(0).set(samples);
    source.buffer = buffer;
    source.connect(this.speaker);
    source.start(this.due / rate);
    this.due += samples.length;
  }

  close(): void {
    this.closed = true;
    for (const track of this.stream?.getTracks() ?? []) track.stop();
    for (const node of this.nodes.splice(0)) node.disconnect();
    this.awake?.release().catch(() => undefined);
    this.context.close().catch(() => undefined);
  }

  private resume(): void {
    this.context.resume().catch(() => undefined);
  }

  /** A phone that locks its screen shuts the microphone. */
  private async keepAwake(): Promise<void> {
    if ("wakeLock" in navigator) this.awake = await navigator.wakeLock.request("screen").catch(() => undefined);
    if (this.closed) this.close();
  }

  /** The way into a node for only what 16 kHz can carry. */
  private lowPass(into: AudioNode): AudioNode {
    return STAGES.reduce((next, Q) => {
      const stage = new BiquadFilterNode(this.context, {
        frequency: Math.min(CUTOFF_HZ, 0.45 * this.context.sampleRate),
        Q,
      });
      stage.connect(next);
      return stage;
    }, into);
  }

  private async tap(take: (block: Float32Array) => void): Promise<AudioNode> {
    const address = URL.createObjectURL(new Blob([TAP], { type: "text/javascript" }));
    try {
      await this.context.audioWorklet.addModule(address);
      const node = new AudioWorkletNode(this.context, "tap", { channelCount: 1, channelCountMode: "explicit" });
      node.port.onmessage = (event: MessageEvent<Float32Array>) => {
        take(event.data);
      };
      return node;
    } catch {
      /* eslint-disable @typescript-eslint/no-deprecated -- for a proxy whose content policy forbids the worklet */
      const node = this.context.createScriptProcessor(2 * BLOCK, 1, 1);
      node.onaudioprocess = (event) => {
        take(event.inputBuffer.getChannelData(0));
      };
      /* eslint-enable @typescript-eslint/no-deprecated */
      return node;
    } finally {
      URL.revokeObjectURL(address);
    }
  }
}
