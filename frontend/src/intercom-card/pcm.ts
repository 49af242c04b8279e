/** Between the browser's sound and a call's, which is 16 kHz mono signed 16-bit little-endian PCM. */

export const CALL_RATE = 16_000;
const FULL_SCALE = 0x8000;

/** Changes a stream's rate by interpolation, with no seam between blocks. It filters nothing. */
export function resampler(from: number, to: number): (block: Float32Array) => number[] {
  let [last, position] = [0, 0];
  return (block) => {
    const out: number[] = [];
    for (const sample of block) {
      // Counted in whole numbers, so that the rate never drifts.
      for (; position < to; position += from) out.push(last + ((sample - last) * position) / to);
      [last, position] = [sample, position - to];
    }
    return out;
  };
}

export function toPcm(samples: number[]): Uint8Array {
  const view = new DataView(new ArrayBuffer(2 * samples.length));
  samples.forEach((sample, index) => {
    view.setInt16(2 * index, Math.max(-FULL_SCALE, Math.min(FULL_SCALE - 1, Math.round(sample * FULL_SCALE))), true);
  });
  return new Uint8Array(view.buffer);
}

export function fromBase64(pcm: string): Float32Array {
  const view = new DataView(Uint8Array.from(atob(pcm), (each) => each.charCodeAt(0)).buffer);
  return Float32Array.from({ length: view.byteLength >> 1 }, (_, index) => view.getInt16(2 * index, true) / FULL_SCALE);
}
