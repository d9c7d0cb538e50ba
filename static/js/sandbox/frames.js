// The pipes to Holecard. A frame is one letter, four bytes of length and a body: sandbox/wasm/frames.py lists them.

const HEAD_BYTES = 5;
const { stdin, stdout } = /** @type {any} */ (globalThis).Deno;

const buffer = new Uint8Array(1 << 16);
let unread = buffer.subarray(0, 0);

/** @param {number} length */
function read(length) {
  const bytes = new Uint8Array(length);
  for (let done = 0; done < length; ) {
    if (!unread.length) unread = buffer.subarray(0, stdin.readSync(buffer) ?? 0);
    if (!unread.length) throw new Error("Holecard has gone.");
    const piece = unread.subarray(0, length - done);
    bytes.set(piece, done);
    unread = unread.subarray(piece.length);
    done += piece.length;
  }
  return bytes;
}

/** Waits for the next frame. */
export function receive() {
  const [kind, a, b, c, d] = read(HEAD_BYTES);
  return { kind: String.fromCharCode(kind), body: read((a << 24) | (b << 16) | (c << 8) | d) };
}

/** @param {string} kind @param {ArrayLike<number>} [body] */
export function send(kind, body = []) {
  const { length } = body;
  const frame = new Uint8Array(HEAD_BYTES + length);
  frame.set([kind.charCodeAt(0), length >> 24, length >> 16, length >> 8, length]);
  frame.set(body, HEAD_BYTES);
  for (let done = 0; done < frame.length; ) done += stdout.writeSync(frame.subarray(done));
}
