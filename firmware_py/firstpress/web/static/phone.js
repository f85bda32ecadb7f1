import { Buzzer } from "./buzzer.js";
import { Console } from "./console.js";
import {
  $,
  badge,
  el,
  fill,
  notice,
  onSubmit,
  setText,
  showOnly,
  showText,
  storage,
} from "./dom.js";
import { Line } from "./line.js";
import { drawScores, nameOf, noteOf, raceOf, Sand, spoken, stakeOf } from "./table.js";

const LONG_CARD = 140;
const LONG_HEADLINE = 24;
const browser = storage("localStorage");
const tab = storage("sessionStorage");
let view;
let hasWithdrawn = false;

const newSecret = () =>
  [...crypto.getRandomValues(new Uint32Array(4))]
    .map((n) => n.toString(16).padStart(8, "0"))
    .join("");
if (!browser.get("secret")) browser.set("secret", newSecret());

const line = new Line(
  "player",
  { view: draw, replaced: () => showOnly("replaced") },
  () => tab.get("secret") || browser.get("secret"),
);
const consoleKeys = new Console(line);
const buzzer = new Buzzer(line);
const sand = new Sand((seconds, share, isWarning) => {
  setText($("seconds"), `${seconds}`);
  $("sand-left").style.transform = `scaleX(${share})`;
  $("sand").classList.toggle("warning", isWarning);
});

function draw(next) {
  if (view?.asking && !next.asking && !next.seat && !next.promised && !hasWithdrawn) {
    notice("You were not given that seat. You can ask again.");
  }
  view = next;
  hasWithdrawn = false;
  if (view.seat) drawPlay();
  else if (view.asking || view.promised) drawWaiting();
  else drawSeats();
}

function drawSeats() {
  showOnly("choose");
  fill($("seats"), view.seats, () => view.seats.map(seatButton));
}

function seatButton({ seat, name, taken, guarded }) {
  const onclick = () => {
    browser.set("name", $("name").value);
    line.send("take", { seat, name: $("name").value });
  };
  const does = taken
    ? guarded
      ? "Ask for it"
      : "That’s me"
    : guarded
      ? "Ask to join"
      : "Sit here";
  const words = [
    el("span", { class: "clipped" }, taken ? name : "Free"),
    " ",
    el("span", { class: "soft" }, does),
  ];
  const attributes = { "data-key": seat, "data-seat": seat, class: taken && "taken", onclick };
  return el(
    "li",
    {},
    el("button", attributes, badge(seat), " ", el("span", { class: "grow" }, words)),
  );
}

function drawWaiting() {
  const isInUse =
    view.asking && view.seats[view.asking - 1].phone && !view.seats[view.asking - 1].away;
  const who = isInUse
    ? "on the phone that has it now"
    : "on the reader’s phone, or in the box’s pause menu";
  setText(
    $("waiting-for"),
    view.asking
      ? `You have asked for seat ${view.asking}. It can be allowed ${who}, or on the host’s page.`
      : "You have a seat in the next game.",
  );
  showOnly("waiting");
}

function drawPlay() {
  const { table, seat, console: own } = view;
  const isPaused = table.phase === "paused";
  $("play").dataset.seat = seat;
  drawHeader(table, seat);
  setText($("headline"), table.headline);
  $("headline").classList.toggle("long", table.headline.length > LONG_HEADLINE);
  setText($("note"), noteFor(table));
  $("sand").hidden = !table.sand || isPaused;
  sand.follow(table);
  showText(
    $("text"),
    isPaused || table.winners.length || own.card.includes(table.text) ? "" : table.text,
  );
  showText($("card"), own.card);
  $("card").classList.toggle("long", own.card.length > LONG_CARD);
  showText($("answer"), (!isPaused && table.answer && `Answer: ${table.answer}`) || "");
  fill($("facts"), table.facts, () => table.facts.map((fact) => el("li", {}, fact)));
  buzzer.draw(view);
  consoleKeys.draw(view);
  drawScores($("scores"), table);
  const hasRoom = ["joining", "game-over"].includes(table.phase) || (isPaused && !own.keys.UNDO);
  const home = $(hasRoom ? "middle" : "below");
  if ($("scores").parentNode !== home) home.append($("scores"));
  const absent = table.game ? [] : view.seats.filter((each) => each.away && each.seat !== seat);
  fill($("absentees"), absent, () => absent.map(clearButton));
  $("leave").hidden = table.winners.length > 0;
  setText($("spoken"), spoken(table));
  showOnly("play");
}

function noteFor(table) {
  if (table.phase !== "joining")
    return [raceOf(table)?.verdict, noteOf(table)].filter(Boolean).join(". ");
  return table.seats.length > 1 ? "Start when everyone has a seat." : "A game needs two players.";
}

function drawHeader(table, seat) {
  const score = table.scores?.[table.seats.indexOf(seat)];
  const unit = table.game === "kwirky" ? "card" : "point";
  const chips = [
    stakeOf(table) && `Stake ${table.stake}`,
    !table.winners.length && table.number && `No. ${table.number}`,
  ];
  const name = table.seats.includes(seat)
    ? nameOf(table, seat)
    : `${view.seats[seat - 1].name} (joining soon)`;
  fill($("me"), [seat, name, score, unit, chips], () => [
    badge(seat),
    el("span", { class: "grow clipped" }, name),
    ...chips.map((text) => text && el("span", { class: "chip gold" }, text)),
    score != null && el("span", { class: "chip" }, `${score} ${unit}${score === 1 ? "" : "s"}`),
  ]);
}

function clearButton({ seat, name }) {
  return el("button", { onclick: () => line.send("clear", { seat }) }, `Play without ${name}`);
}

$("name").value = browser.get("name");
$("withdraw").addEventListener("click", () => {
  hasWithdrawn = true;
  line.send("leave");
});
$("leave").addEventListener("click", () => {
  if (!view.table.game || confirm("Leave this game? Your score goes with you.")) line.send("leave");
});
$("play-here").addEventListener("click", () => line.open());
$("be-another").addEventListener("click", () => {
  tab.set("secret", newSecret());
  $("name").value = "";
  line.open();
});
onSubmit($("rename"), () => {
  browser.set("name", $("new-name").value);
  line.send("rename", { name: $("new-name").value });
});
// Browsers offer this only over HTTPS, and take it back whenever the page is hidden.
const stayAwake = () => navigator.wakeLock?.request().catch(() => {});
addEventListener("click", stayAwake, { once: true });
document.addEventListener("visibilitychange", stayAwake);
