import { $, el, showOnly, showText } from "./dom.js";
import { Line } from "./line.js";

const HIDDEN = "Show the answer";

const line = new Line("randomizer", {
  view() {
    if ($("randomizer").hidden) line.send("draw");
    showOnly("randomizer");
  },
  drawn({ stake, riddles }) {
    showText($("stake"), `Stake ${stake}`);
    $("riddles").replaceChildren(...riddles.map(card));
  },
});

function card({ text, answer, alternatives }) {
  const onclick = () => {
    const isShown = button.getAttribute("aria-expanded") === "false";
    button.setAttribute("aria-expanded", isShown);
    button.textContent = isShown ? [answer, ...alternatives].join(", or ") : HIDDEN;
  };
  const button = el("button", { "aria-expanded": "false", onclick }, HIDDEN);
  return el("li", { class: "paper" }, el("p", { dir: "auto" }, text), button);
}

$("draw").addEventListener("click", () => line.send("draw"));
