// The pipes to Holecard. A frame is one letter, four bytes of length and a body: sandbox/wasm/frames.py lists them.
// A turn's frames fit into these two buffers. Making new ones would cost as much as a simple agent's whole turn.

const HEAD_BYTES = 5;
const { stdin, stdout } = /** @type {any} */ (globalThis).Deno;
const [incoming, outgoing] = [new Uint8Array(1 << 16), new Uint8Array(1 << 16)];
const [incomingNumbers, outgoingNumbers] = [new DataView(incoming.buffer), new DataView(outgoing.buffer)];

/** What is still unread in `incoming`. */
let [start, end] = [0, 0];

/** @param {Uint8Array} bytes @returns {number} */
function readInto(bytes) {
  const count = stdin.readSync(bytes);
  if (!count) throw new Error("Holecard has gone.");
  return count;
}

/** @param {number} length */
function waitFor(length) {
  if (end - start >= length) return;
  incoming.copyWithin(0, start, end);
  [start, end] = [0, end - start];
  while (end < length) end += readInto(end ? incoming.subarray(end) : incoming);
}

/** Waits for the next frame. Its body may be overwritten by the one after. */
export function receive() {
  waitFor(HEAD_BYTES);
  const [kind, length] = [String.fromCharCode(incoming[start]), incomingNumbers.getUint32(start + 1)];
  start += HEAD_BYTES;
  if (length <= incoming.length) {
    waitFor(length);
    start += length;
    return { kind, body: incoming.subarray(start - length, start) };
  }
  const body = new Uint8Array(length);
  body.set(incoming.subarray(start, end));
  for (let done = end - start; done < length; ) done += readInto(body.subarray(done));
  start = end;
  return { kind, body };
}

/** The body of the next frame, to keep. */
export function receiveData() {
  const { body } = receive();
  return body.buffer === incoming.buffer ? body.slice() : body;
}

/** @param {string} kind @param {Uint8Array | Int8Array} body */
export function send(kind, body) {
  outgoing[0] = kind.charCodeAt(0);
  outgoingNumbers.setUint32(1, body.length);
  const fits = HEAD_BYTES + body.length <= outgoing.length;
  if (fits) outgoing.set(body, HEAD_BYTES);
  write(outgoing.subarray(0, HEAD_BYTES + (fits ? body.length : 0)));
  if (!fits) write(new Uint8Array(body.buffer, body.byteOffset, body.length));
}

/** @param {Uint8Array} bytes */
function write(bytes) {
  for (let done = stdout.writeSync(bytes); done < bytes.length; ) done += stdout.writeSync(bytes.subarray(done));
}
