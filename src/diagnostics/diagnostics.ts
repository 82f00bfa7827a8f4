import { opener, SidWindow } from "../ui";
import { attempt, notify, t, templatePath } from "../foundry";
import { labelOf, reportOf, summaryOf } from "./report";
import { GROUPS, type Result, runProbes, STEPS } from "./run";

const ICONS = { passed: "fa-check sid-good", failed: "fa-xmark sid-bad", skipped: "fa-minus sid-warn" };

const hasFailed = ({ status }: Result) => status === "failed";
const rowOf = (result: Result) => ({ ...result, label: labelOf(result), icon: ICONS[result.status] });

class Diagnostics extends SidWindow {
  static override DEFAULT_OPTIONS = {
    id: "sid-diagnostics",
    classes: ["sid", "sid-diagnostics"],
    position: { width: 480, top: 60 },
    window: { title: "SID.Tool.diagnostics", icon: "fa-solid fa-stethoscope" },
    actions: { run: Diagnostics.run, copy: Diagnostics.copy },
  };

  static override PARTS = { body: { template: templatePath("diagnostics/body") } };

  #results: Result[] = [];
  #report = "";
  #running = false;

  static async run(this: Diagnostics): Promise<void> {
    if (this.#running) return;
    this.#running = true;
    this.#results = [];
    this.#report = "";
    const start = performance.now();
    await attempt(async () => {
      await this.render();
      await runProbes((result) => {
        const done = this.#results.push(result);
        if (this.rendered) this.element.querySelector("progress")?.setAttribute("value", String(done));
      });
      this.#report = reportOf(this.#results, (performance.now() - start) / 1000);
    });
    this.#running = false;
    await this.render({ force: true });
    this.element.querySelector<HTMLElement>("[data-action=copy]")?.focus();
  }

  static async copy(this: Diagnostics): Promise<void> {
    await game.clipboard.copyPlainText(this.#report);
    notify("info", t("SID.Diagnostics.copied"));
  }

  protected override _prepareContext() {
    const results = this.#results;
    const groups = Object.keys(GROUPS).map((id) => {
      const own = results.filter(({ group }) => group === id);
      const passed = own.filter(({ status }) => status === "passed").length;
      return { label: t(`SID.ProbeGroup.${id}`), passed, failed: own.some(hasFailed), rows: own.map(rowOf) };
    });
    const progress = this.#running && { done: results.length, steps: STEPS };
    const summary = summaryOf(results);
    return Promise.resolve({ progress, report: this.#report, summary, failed: results.some(hasFailed), groups });
  }
}

export const openDiagnostics = opener(Diagnostics);
