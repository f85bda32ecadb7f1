// Text only ever enters a page as text nodes, so a name or a riddle can never be markup.

export const $ = (id) => document.getElementById(id);

export function el(tag, attributes = {}, ...children) {
  const node = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) node.addEventListener(name.slice(2), value);
    else if (value !== false && value != null) node.setAttribute(name, value === true ? "" : value);
  }
  node.append(...children.flat().filter((child) => child !== false && child != null));
  return node;
}

export function setText(node, text) {
  if (node.textContent !== (text ?? "")) node.textContent = text ?? "";
}

export function showText(node, text) {
  setText(node, text);
  node.hidden = !text;
}

const drawnFrom = new WeakMap();

// Rebuilds only when `data` has changed, and keeps the keyboard's place by `data-key`.
export function fill(node, data, build) {
  const signature = JSON.stringify(data);
  if (drawnFrom.get(node) === signature) return;
  drawnFrom.set(node, signature);
  const focused = node.contains(document.activeElement) && document.activeElement.dataset.key;
  node.replaceChildren(...build(data).filter(Boolean));
  [...node.querySelectorAll("[data-key]")].find((each) => each.dataset.key === focused)?.focus();
}

export function showOnly(id) {
  const section = $(id);
  if (!section.hidden) return;
  for (const each of document.querySelectorAll("[data-screen]")) each.hidden = each !== section;
  section.querySelector("[data-first]")?.focus();
}

export function onSubmit(form, act) {
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    act();
  });
}

let noticeTimer;

export function notice(text) {
  $("notice").textContent = capital(text);
  clearTimeout(noticeTimer);
  noticeTimer = setTimeout(() => setText($("notice"), ""), 2500 + 50 * text.length);
}

export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);

export const badge = (seat) =>
  el("span", { class: "badge", "data-seat": seat }, el("span", { class: "unseen" }, "Seat "), seat);

// A browser may forbid storage. The page then works until it is reloaded.
export function storage(kind) {
  const held = {};
  return {
    get(key) {
      try {
        return window[kind].getItem(key) ?? held[key] ?? "";
      } catch {
        return held[key] ?? "";
      }
    },
    set(key, value) {
      try {
        window[kind].setItem(key, value);
      } catch {
        held[key] = value;
      }
    },
  };
}
