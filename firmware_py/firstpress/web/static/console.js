// The console's buttons and menus, and requests for seats, on a player's page or the host's.

import { $, capital, el, fill, showText } from "./dom.js";

const MAIN = ["NO", "YES"];
const SIGNS = { YES: "✓ ", NO: "✕ " };
const VERDICTS = ["right", "wrong", "stands", "answered", "in time", "late", "wins"];
// A screen reader can click but not hold, so its click holds for this long.
const PEEK_CLICK_MS = 6000;
const LETTING_GO_MS = 1000;

export class Console {
  constructor(line) {
    this.line = line;
    this.watchPeek($("peek"));
  }

  draw(view) {
    const { keys, title, note, menu } = view.console;
    this.phase = view.table.phase;
    const ready = view.table.phase !== "joining" || view.table.seats.length > 1;
    const offered = Object.entries(keys).filter(([key]) => key !== "hold PEEK");
    const main = MAIN.filter((key) => key in keys).map((key) => [key, keys[key]]);
    if (this.phase === "joining" && ready && "YES" in keys) main[0][1] = "everyone is here";
    fill($("keys"), main, () => main.map((each) => this.button(...each)));
    const others = offered.filter(([key]) => !MAIN.includes(key));
    fill($("other-keys"), others, () => others.map((each) => this.button(...each)));
    showText($("menu-title"), title === "firstpress" || title === view.table.headline ? "" : title);
    showText($("menu-note"), note);
    fill($("menu"), menu, () =>
      Object.entries(menu).map(([place, row]) => this.menuRow(row, Number(place))),
    );
    if ($("peek")) this.drawPeek(view.console);
    fill($("requests"), view.requests, () => view.requests.map((each) => this.request(each)));
  }

  // The box's own PEEK shows the answer here too.
  drawPeek({ keys, answer }) {
    const hasJustLetGo = !this.isPeeking && performance.now() - this.letGoAt < LETTING_GO_MS;
    $("peek").hidden = !("hold PEEK" in keys);
    showText($("secret"), hasJustLetGo ? "" : answer);
  }

  button(key, does) {
    const onclick = (event) =>
      this.line.send("press", { key, phase: this.phase, at: event.timeStamp });
    const sign = VERDICTS.includes(does) && el("span", { "aria-hidden": "true" }, SIGNS[key]);
    return el(
      "button",
      { "data-key": key, class: sign && "verdict", onclick },
      sign,
      capital(does),
    );
  }

  menuRow({ label, value, marked }, place) {
    const onclick = () => this.line.send("choose", { place, label });
    const attributes = { "data-key": `${place}`, "aria-current": marked && "true", onclick };
    return el("li", {}, el("button", attributes, el("span", {}, label), " ", el("b", {}, value)));
  }

  request({ seat, question }) {
    const answer = (allow) => () => this.line.send("answer", { seat, allow });
    return el(
      "div",
      { class: "request row" },
      el("p", {}, question),
      el("button", { class: "grow", onclick: answer(false) }, "Refuse"),
      el("button", { class: "grow primary", onclick: answer(true) }, "Allow"),
    );
  }

  watchPeek(button) {
    if (!button) return;
    const peek = (down) => {
      clearTimeout(this.peekTimer);
      if (down === Boolean(this.isPeeking)) return;
      this.isPeeking = down;
      button.setAttribute("aria-pressed", down);
      this.line.send("peek", { down });
      if (down) return;
      // The answer goes as the finger lifts, without waiting to hear from the box.
      this.letGoAt = performance.now();
      showText($("secret"), "");
    };
    const isKey = (event) => event.key === " " || event.key === "Enter";
    const onKey = (down) => (event) => {
      if (!isKey(event)) return;
      event.preventDefault();
      peek(down);
    };
    button.addEventListener("pointerdown", (event) => {
      button.setPointerCapture(event.pointerId);
      peek(true);
    });
    button.addEventListener("keydown", onKey(true));
    button.addEventListener("keyup", onKey(false));
    for (const name of ["pointerup", "pointercancel", "blur"])
      button.addEventListener(name, () => peek(false));
    button.addEventListener("contextmenu", (event) => event.preventDefault());
    button.addEventListener("click", (event) => {
      if (event.detail !== 0) return;
      peek(!this.isPeeking);
      this.peekTimer = setTimeout(() => peek(false), PEEK_CLICK_MS);
    });
    addEventListener("blur", () => peek(false));
  }
}
