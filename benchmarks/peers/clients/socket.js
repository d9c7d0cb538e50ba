// As much of a Socket.IO client as the benchmarks need. socket.io-client parses every message for every client, and
// with thousands of them in one process the clients would be measured instead of the server.

import WebSocket from "ws";

const PATIENCE_MS = 30_000;

/** @template T @param {Promise<T>} promise @param {string} what @returns {Promise<T>} */
export function inTime(promise, what) {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Error(`timed out: ${what}`)), PATIENCE_MS);
    promise.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

/** @param {string} url @param {object} body @returns {Promise<any>} */
export async function post(url, body) {
  const headers = { "Content-Type": "application/json" };
  const reply = await fetch(url, { method: "POST", headers, body: JSON.stringify(body) });
  if (!reply.ok) throw new Error(`${reply.status} ${await reply.text()}`);
  return reply.json();
}

export class Socket {
  /** Sockets that ended without being asked to. */
  static dropped = 0;

  #ws;
  #prefix;
  #leaving = false;
  #lastId = 0;
  /** @type {Map<number, (ack: any) => void>} */
  #asked = new Map();

  /**
   * @param {string} url With the query, if any.
   * @param {{namespace?: string, auth?: object}} options
   * @param {(event: string) => void} onEvent Is given each event as JSON text.
   */
  constructor(url, { namespace, auth = {} }, onEvent) {
    const address = new URL(url);
    address.pathname = "/socket.io/";
    address.searchParams.set("EIO", "4");
    address.searchParams.set("transport", "websocket");
    this.#prefix = namespace ? `/${namespace},` : "";
    // Compression is offered in the same words as a browser's.
    this.#ws = new WebSocket(address, { origin: address.origin, perMessageDeflate: true, skipUTF8Validation: true });
    /** @type {Promise<void>} */
    this.connected = new Promise((resolve, reject) => {
      this.#ws.on("error", reject);
      this.#ws.on("close", () => {
        if (!this.#leaving) Socket.dropped++;
        reject(new Error("closed while connecting"));
      });
      this.#ws.on("message", (data) => {
        const packet = data.toString();
        const body = packet.slice(2 + this.#prefix.length);
        if (packet.startsWith("42")) onEvent(body);
        else if (packet.startsWith("43")) this.#acknowledged(body);
        else if (packet === "2") this.#ws.send("3");
        else if (packet.startsWith("0")) this.#ws.send(`40${this.#prefix}${JSON.stringify(auth)}`);
        else if (packet.startsWith("40")) resolve();
        else if (packet.startsWith("44")) reject(new Error(`refused: ${body}`));
      });
    });
  }

  /** @param {unknown[]} event */
  emit(...event) {
    this.#ws.send(`42${this.#prefix}${JSON.stringify(event)}`);
  }

  /** @param {unknown[]} event @returns {Promise<any>} The acknowledgement. */
  ask(...event) {
    return new Promise((resolve) => {
      this.#asked.set(++this.#lastId, resolve);
      this.#ws.send(`42${this.#prefix}${this.#lastId}${JSON.stringify(event)}`);
    });
  }

  /** From now on the server may end the connection. */
  expectEnd() {
    this.#leaving = true;
  }

  /** @param {boolean} abruptly As a lost network does, without a goodbye. */
  close(abruptly = false) {
    this.expectEnd();
    if (abruptly) this.#ws.terminate();
    else this.#ws.close();
  }

  /** @param {string} body */
  #acknowledged(body) {
    const id = Number.parseInt(body, 10);
    this.#asked.get(id)?.(JSON.parse(body.slice(body.indexOf("[")))[0]);
    this.#asked.delete(id);
  }
}
