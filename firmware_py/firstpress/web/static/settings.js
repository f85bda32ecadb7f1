// The host's settings form. The browser checks the box's ranges first, and says so more kindly.

import { $, capital, el, fill, notice, onSubmit } from "./dom.js";

const NUMBERS = {
  start_score: "Start score",
  target_score: "Target score",
  window_ms: "Together within (ms)",
  sand_seconds: "Sand (seconds)",
  minutes: "KWIRKY’s length (min)",
  volume: "Volume (%)",
  brightness: "Brightness (%)",
};
const PACKS = { riddle_pack: "Riddles from", kwirky_pack: "Questions from" };
const SWITCHES = {
  booklets: "Deal from printed booklets",
  false_start_penalty: "Plain buzzers: punish false starts",
};
const LEVELS = ["children", "family", "hard"];

const check = (name, value, checked, ...label) =>
  el(
    "label",
    { class: "check" },
    el("input", { type: "checkbox", name, value, checked }),
    el("span", {}, label),
  );

export class SettingsForm {
  constructor(change) {
    onSubmit($("settings"), () => {
      const changes = this.changes();
      if (changes.levels?.length === 0) notice("Choose at least one level.");
      else change(changes);
    });
  }

  draw(look) {
    const { settings, schema, house_rules } = look;
    this.settings = settings;
    const number = ([name, label]) =>
      el(
        "label",
        {},
        label,
        el("input", {
          name,
          type: "number",
          min: schema[name].minimum,
          max: schema[name].maximum,
          step: schema[name].type === "integer" ? 1 : "any",
          value: settings[name],
          required: true,
        }),
      );
    const pack = ([name, label]) => {
      const option = (each) =>
        el("option", { value: each, selected: each === settings[name] }, each);
      return el("label", {}, label, el("select", { name }, look[`${name}s`].map(option)));
    };
    fill($("fields"), [settings, look.riddle_packs, look.kwirky_packs], () => [
      ...Object.entries(PACKS).map(pack),
      ...Object.entries(NUMBERS).map(number),
    ]);
    fill($("levels"), settings, () =>
      LEVELS.map((each) => check("levels", each, settings.levels.includes(each), capital(each))),
    );
    fill($("house-rules"), settings, () =>
      Object.entries(house_rules).map(([rule, note]) =>
        check(
          "house_rules",
          rule,
          settings.house_rules.includes(rule),
          rule,
          el("span", { class: "soft" }, ` · ${note}`),
        ),
      ),
    );
    fill($("switches"), settings, () =>
      Object.entries(SWITCHES).map(([name, label]) => check(name, "on", settings[name], label)),
    );
  }

  // Only what the host touched, so that a change made on the box meanwhile stands.
  changes() {
    const form = new FormData($("settings"));
    const typed = [
      ...Object.keys(NUMBERS).map((name) => [name, Number(form.get(name))]),
      ...Object.keys(PACKS).map((name) => [name, form.get(name)]),
      ...Object.keys(SWITCHES).map((name) => [name, form.has(name)]),
      ...["levels", "house_rules"].map((name) => [name, form.getAll(name)]),
    ];
    return Object.fromEntries(
      typed.filter(([name, value]) => `${value}` !== `${this.settings[name]}`),
    );
  }
}
