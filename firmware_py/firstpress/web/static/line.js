// The WebSocket to the box. It answers pings and comes back by itself.

import { $, notice, onSubmit, setText, showOnly, storage } from "./dom.js";

const SILENCE_MS = 5000;
const LONGEST_RETRY_MS = 2000;

export class Line {
  // `handlers` has a function for each type of message. The form #door asks for the code or PIN.
  constructor(role, handlers, secret = () => "") {
    Object.assign(this, { role, handlers, secret, retryMs: 200 });
    this.isHost = role === "host";
    this.store = storage(this.isHost ? "sessionStorage" : "localStorage");
    this.takeCodeFromLink();
    addEventListener("hashchange", () => this.takeCodeFromLink() && this.open());
    onSubmit($("door"), () => {
      this.code = $("code").value.trim();
      this.open();
    });
    document.addEventListener("visibilitychange", () => {
      if (!document.hidden && this.wanted && !this.socket) this.open();
    });
    this.open();
  }

  get code() {
    return this.store.get(this.isHost ? "pin" : "code");
  }

  set code(code) {
    this.store.set(this.isHost ? "pin" : "code", code);
  }

  takeCodeFromLink() {
    if (this.isHost || !/^#[a-z]{4,8}$/i.test(location.hash)) return false;
    this.code = location.hash.slice(1);
    history.replaceState(null, "", location.pathname);
    return true;
  }

  open() {
    this.close();
    this.wanted = true;
    const socket = new WebSocket(`${location.origin.replace(/^http/, "ws")}/_/socket`);
    this.socket = socket;
    socket.onopen = () =>
      this.send("hello", { role: this.role, code: this.code, secret: this.secret() });
    socket.onmessage = (event) => this.receive(JSON.parse(event.data));
    socket.onclose = () => this.retry();
    this.watch();
  }

  close() {
    this.wanted = false;
    clearTimeout(this.timer);
    if (!this.socket) return;
    this.socket.onopen = this.socket.onmessage = this.socket.onclose = null;
    this.socket.close();
    this.socket = null;
  }

  send(type, fields = {}) {
    const isOpen = this.socket?.readyState === WebSocket.OPEN;
    if (isOpen) this.socket.send(JSON.stringify({ type, ...fields }));
    return isOpen;
  }

  receive(message) {
    if (message.type === "ping")
      this.send("pong", { number: message.number, at: performance.now() });
    this.watch();
    this.retryMs = 200;
    setText($("offline"), "");
    if (message.type === "notice") notice(message.text);
    if (message.type === "replaced") this.close();
    if (message.type === "refused") {
      this.close();
      this.code = "";
      setText($("refusal"), message.reason);
      showOnly("door");
      $("code").select();
    }
    this.handlers[message.type]?.(message);
  }

  // A phone that has slept may hold a socket that is dead but never says so.
  watch() {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.retry(), SILENCE_MS);
  }

  retry() {
    this.close();
    this.wanted = true;
    setText($("offline"), "Looking for the box…");
    this.handlers.lost?.();
    this.timer = setTimeout(() => this.open(), this.retryMs);
    this.retryMs = Math.min(LONGEST_RETRY_MS, this.retryMs * 2);
  }
}
