// Reads a question file, shows what was read, and keeps it only when the host says so.

import { $, el, notice, onSubmit, setText } from "./dom.js";

const OPTIONS = ["separator", "columns", "encoding", "sheet"];

export function watchUploads(post, added) {
  let latest = 0;

  async function send(more = {}) {
    const [file] = $("file").files;
    const chosen = OPTIONS.filter((name) => $(name).value).map((name) => [name, $(name).value]);
    const query = new URLSearchParams({ file: file.name, ...Object.fromEntries(chosen), ...more });
    return post(`/_/upload?${query}`, file);
  }

  function report(text, isProblem = false) {
    setText($("upload-status"), text);
    $("upload-status").classList.toggle("problem", isProblem);
  }

  async function preview() {
    const attempt = ++latest;
    $("preview").hidden = true;
    report($("file").files.length ? "Reading…" : "");
    if (!$("file").files.length) return;
    try {
      const pack = await send();
      if (attempt === latest) show(pack);
    } catch (error) {
      if (attempt !== latest) return;
      report(error.message, true);
      $("options").open ||= error.message.includes(" --");
    }
  }

  function show(pack) {
    const first =
      pack.entries.length < pack.count ? ` Here are the first ${pack.entries.length}.` : "";
    report(
      `${pack.count} read, ${pack.answered} with answers, ${pack.skipped_count} skipped.${first}`,
    );
    const row = ({ text, answer }) => el("tr", {}, el("td", {}, text), el("td", {}, answer));
    $("entries").replaceChildren(...pack.entries.map(row));
    const remarks = [
      ...pack.notes,
      ...pack.skipped.map(([line, reason]) => `Line ${line}: ${reason}`),
    ];
    const unlisted = pack.skipped_count - pack.skipped.length;
    if (unlisted) remarks.push(`And ${unlisted} more.`);
    $("skipped").replaceChildren(...remarks.map((remark) => el("li", {}, remark)));
    $("pack-name").value = pack.name;
    $("preview").hidden = false;
  }

  for (const id of ["file", ...OPTIONS]) $(id).addEventListener("change", preview);
  onSubmit($("preview"), async () => {
    try {
      const pack = await send({ name: $("pack-name").value.trim(), replace: $("replace").checked });
      $("preview").hidden = true;
      $("file").value = "";
      report(`Added ${pack.name}. Choose it under Settings.`);
      added();
    } catch (error) {
      notice(error.message);
    }
  });
}
