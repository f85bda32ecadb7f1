// A player's buzzer. It always sends: only the box knows whether a press came in time.

import { $, setText, showText } from "./dom.js";

const MENUS = ["joining", "menu", "paused", "game-over"];
const CHALLENGES = ["asking", "time-up", "last-call"];

// What a press would do now, or nothing.
function meaning(table, seat) {
  const { phase, game } = table;
  if (phase === "voting") {
    if (!table.voters.includes(seat)) return "";
    return table.votes.includes(seat) ? "✓ You say right" : "Tap if it is right";
  }
  if (table.out.includes(seat) || !table.seats.includes(seat)) return "";
  if (game !== "kwirky") {
    return ["guessing", "last-call"].includes(phase) && seat !== table.reader ? "Buzz" : "";
  }
  if (phase === "oldest") return "I’m the oldest";
  if (seat === table.answerer && phase === "rolling") return "Roll";
  if (seat === table.answerer && phase === "picking") return "Someone else";
  if (seat !== table.answerer && CHALLENGES.includes(phase)) return "Challenge";
  const isTied = table.scores[table.seats.indexOf(seat)] === Math.max(...table.scores);
  if (isTied && phase === "tie-break") return "Buzz";
  return isTied && phase === "tie-break-answered" && seat !== table.floor ? "Challenge" : "";
}

function appeal(table, seat) {
  if (table.game === "riddle-wizard" && table.phase === "judging" && seat === table.floor)
    return "Ask for a vote";
  return table.phase === "reviewing" && [table.answerer, table.held[0]].includes(seat)
    ? "Ask the jury"
    : "";
}

export class Buzzer {
  constructor(line) {
    const button = $("buzzer");
    // The stamp is the browser's own for the touch, however late this code runs.
    const buzz = (event) => {
      if (!line.send("buzz", { at: event.timeStamp })) return;
      if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(25);
      button.classList.add("pressed");
      setTimeout(() => button.classList.remove("pressed"), 150);
    };
    button.addEventListener("pointerdown", buzz);
    button.addEventListener("contextmenu", (event) => event.preventDefault());
    // A screen reader's click comes with no touch or key.
    button.addEventListener(
      "click",
      (event) => event.detail === 0 && !event.pointerType && buzz(event),
    );
    const isBuzzKey = (event) => {
      const isFree = !event.target.closest("button, input, summary") && button.offsetParent;
      return event.target === button
        ? [" ", "Enter"].includes(event.key)
        : isFree && event.key === " ";
    };
    addEventListener("keydown", (event) => {
      if (!isBuzzKey(event)) return;
      event.preventDefault();
      if (!event.repeat) buzz(event);
    });
    addEventListener("keyup", (event) => isBuzzKey(event) && event.preventDefault());
    $("appeal").addEventListener("click", (event) =>
      line.send("buzz", { at: event.timeStamp, hold: true }),
    );
  }

  draw({ table, seat, console: { keys } }) {
    const button = $("buzzer");
    const does = meaning(table, seat);
    const isReading = seat === table.reader;
    const hasFloor = seat === table.floor && !["voting", "deciding"].includes(table.phase);
    const isAnswering = seat === table.answerer && table.phase === "asking";
    const resting = hasFloor
      ? "You! Answer"
      : isAnswering
        ? "Answer aloud"
        : table.out.includes(seat)
          ? "Out"
          : "Wait";
    const isRedundant = isReading && (!does || table.phase === "picking");
    const isShown = !MENUS.includes(table.phase) && !isRedundant;
    $("stage").classList.toggle("buzzing", isShown);
    $("stage").classList.toggle("reading", isReading);
    setText(button, does || resting);
    button.classList.toggle("idle", !does && !hasFloor);
    button.classList.toggle("lit", hasFloor || table.votes.includes(seat));
    button.classList.toggle("wordy", button.textContent.length > 9);
    if (table.voters.includes(seat))
      button.setAttribute("aria-pressed", table.votes.includes(seat));
    else button.removeAttribute("aria-pressed");
    showText($("appeal"), "hold NO" in keys ? "" : appeal(table, seat));
  }
}
