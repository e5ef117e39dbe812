// The socket to the host, which comes back by itself after a cut or a sleep.

import { keep, recall } from "./keeping.js";

const PROTOCOL = 2;
const HEARTBEAT_MS = 2500;
const RETRY_MS = [0, 250, 500, 1000, 2000];
const AFTER_A_GOODBYE_MS = 3000;
/** Any other goodbye may pass: the host may continue an earlier game, or let a guest in again. */
const FOR_GOOD = ["older-guest", "older-host", "no-key"];

export class Line {
  /** @type {WebSocket | null} */
  #socket = null;
  #failures = 0;
  #retry = 0;
  #silentBeats = 0;
  #key;
  /** @type {string | null} */
  #token = null;
  #onMessage;
  #onCut;
  /** Why the host ended the last connection. @type {{ reason: string, text: string } | null} */
  goodbye = null;
  /** Whether the host has described the screen on this connection. */
  isUp = false;

  /**
   * @param {string} key
   * @param {(message: HostMessage) => void} onMessage
   * @param {() => void} onCut
   */
  constructor(key, onMessage, onCut) {
    this.#key = key;
    this.#onMessage = onMessage;
    this.#onCut = onCut;
    setInterval(() => this.#beat(), HEARTBEAT_MS);
    // A phone that wakes may have a socket that looks open and is dead.
    document.addEventListener("visibilitychange", () => this.connect());
    window.addEventListener("online", () => this.#isReplaced || this.connect());
  }

  get #isReplaced() {
    return this.goodbye?.reason === "replaced";
  }

  connect() {
    // A tab that is out of sight must not take the seat from the one in use.
    if (document.hidden || FOR_GOOD.includes(this.goodbye?.reason ?? "")) return;
    this.#drop();
    if (this.#isReplaced) this.goodbye = null;
    const socket = (this.#socket = new WebSocket(
      new URL("socket", location.href).href.replace(/^http/, "ws"),
    ));
    socket.onopen = () => {
      const token = recall("localStorage", `token/${this.#key}`) ?? this.#token;
      const languages = navigator.languages.slice(0, 8);
      const name = recall("localStorage", "name");
      this.send({
        kind: "hello",
        protocol: PROTOCOL,
        key: this.#key,
        client: "page",
        token,
        languages,
        name,
        auto_push: recall("localStorage", "auto-push"),
      });
    };
    socket.onmessage = (event) => this.#hear(JSON.parse(event.data));
    socket.onclose = () => this.#lose();
    this.#onCut();
  }

  /** @param {object} message */
  send(message) {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify(message));
  }

  /** @param {HostMessage} message */
  #hear(message) {
    this.#silentBeats = 0;
    if (message.kind === "admitted") {
      this.#token = message.token;
      keep("localStorage", `token/${this.#key}`, message.token);
    } else if (message.kind === "goodbye") {
      this.goodbye = message;
      this.#lose();
    } else if (message.kind === "screen") {
      [this.isUp, this.goodbye, this.#failures] = [true, null, 0];
    }
    this.#onMessage(message);
  }

  #beat() {
    if (!this.#socket) return;
    if (++this.#silentBeats > (this.isUp ? 1 : 2)) this.#lose();
    else if (this.isUp) this.send({ kind: "ping" });
  }

  #lose() {
    this.#drop();
    const wait = this.goodbye
      ? AFTER_A_GOODBYE_MS
      : RETRY_MS[Math.min(this.#failures++, RETRY_MS.length - 1)];
    if (!this.#isReplaced) this.#retry = setTimeout(() => this.connect(), wait);
    this.#onCut();
  }

  #drop() {
    clearTimeout(this.#retry);
    if (this.#socket) {
      this.#socket.onopen = this.#socket.onmessage = this.#socket.onclose = null;
      this.#socket.close();
    }
    [this.#socket, this.isUp, this.#silentBeats] = [null, false, 0];
  }
}
