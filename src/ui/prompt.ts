import { ruleset } from "../data";
import { eventTarget, isElement, isTag, type RenderOptions, templatePath } from "../foundry";
import { busyAction, whileBusy } from "./commands";
import { SidWindow } from "./window";

/** A form's named fields as typed, with the button that was pressed. An unticked box is absent. */
export type Fields = Record<string, string | undefined>;

export interface Question {
  /** Asking again while a dialog with this id is open brings that one to the front. */
  id: string;
  title: string;
  icon?: string;
  width?: number;
  /** Under `templates/`, with no extension. It draws the fields; the dialog adds the buttons. */
  template: string;
  /** The fields' values until the user changes them. The template reads them as `fields`. */
  initial?: Fields;
  /**
   * The template's data, asked for again whenever a field changes. Its `button` is the submit button's label, and its
   * `noise` is how much noise that button makes.
   */
  context(fields: Fields): object | Promise<object>;
  /** If it throws, the user is told why and the dialog stays open. */
  submit(fields: Fields): unknown;
}

const PARTIALS = ["shared/causes", "shared/difficulties", "shared/ticks", "hunt/noise"];

const openDialogs = new Map<string, Prompt>();

class Prompt extends SidWindow {
  static override DEFAULT_OPTIONS = {
    tag: "form",
    classes: ["sid", "sid-prompt"],
    form: { handler: Prompt.#onSubmit },
    actions: { fill: Prompt.#onFill, dismiss: busyAction((dialog: Prompt) => dialog.close()) },
  };

  static override PARTS = { body: { template: templatePath("shared/prompt") } };

  readonly #question: Question;
  #fields: Fields;
  #busy = false;

  constructor(question: Question) {
    super({ window: { icon: question.icon ?? "" }, position: { width: question.width ?? 400 } });
    this.#question = question;
    this.#fields = { ...question.initial };
    this.whenClosed(() => openDialogs.delete(question.id));
  }

  override get title(): string {
    return this.#question.title;
  }

  #read(submitter?: HTMLElement | null): Fields {
    const data = isTag(this.element, "form") ? new FormData(this.element, submitter) : new FormData();
    // A field that is not drawn just now keeps its value for when it comes back.
    for (const { name } of this.element.querySelectorAll("input")) this.#fields[name] = undefined;
    for (const [name, value] of data) if (typeof value === "string") this.#fields[name] = value;
    return this.#fields;
  }

  protected override async _prepareContext() {
    const context = { fields: this.#fields, rootId: this.id, ...(await this.#question.context(this.#fields)) };
    // The partials are loaded here, because the fields are drawn before core loads those of a part.
    await foundry.applications.handlebars.loadTemplates(PARTIALS.map(templatePath));
    const path = templatePath(this.#question.template);
    return { ...context, body: await foundry.applications.handlebars.renderTemplate(path, context) };
  }

  protected override async _onFirstRender(context: object, options: RenderOptions) {
    await super._onFirstRender(context, options);
    this.element.addEventListener("input", () => {
      this.#read();
      void this.render();
    });
    // The second half of the double click that opened the dialog must not press whichever choice is now under it.
    this.element.addEventListener("click", (event) => {
      if (event.detail > 1 && eventTarget(event, "[type=submit]")) event.preventDefault();
    });
    this.element.addEventListener("keydown", (event) => this.#onKey(event));
    const first = this.element.querySelector("[autofocus]") ?? this.element.querySelector("[type=submit]");
    if (isElement(first)) first.focus();
    if (isTag(first, "input")) first.select();
  }

  /** Escape closes the dialog. Enter confirms it, also when a click has left the focus on its body. */
  #onKey(event: KeyboardEvent): void {
    const { key, target } = event;
    if (key === "Escape") {
      event.stopPropagation();
      void this.close();
    } else if (key === "Enter" && isElement(target) && target.matches(".sid-prompt-body")) {
      target.querySelector<HTMLElement>(".sid-primary[type=submit]")?.click();
    }
  }

  static async #onSubmit(this: Prompt, event: Event | SubmitEvent) {
    if (this.#busy) return;
    const submitter = "submitter" in event ? event.submitter : null;
    this.#busy = true;
    await whileBusy(submitter ?? this.element, async () => {
      await this.#question.submit(this.#read(submitter));
      await this.close({ animate: false });
    });
    this.#busy = false;
  }

  /** A shortcut button types its `data-value` into the field named by its `data-field`. */
  static #onFill(this: Prompt, _event: Event, { dataset }: HTMLElement) {
    const field = this.element.querySelector(`input[name="${dataset.field ?? ""}"]`);
    if (!isTag(field, "input")) return;
    field.value = dataset.value ?? "";
    field.dispatchEvent(new Event("input", { bubbles: true }));
    field.focus();
    field.select();
  }
}

/** Opens a form dialog, and resolves once it is on screen. */
export async function prompt(question: Question): Promise<void> {
  const dialog = openDialogs.get(question.id) ?? new Prompt(question);
  openDialogs.set(question.id, dialog);
  await dialog.render({ force: true }).catch((error: unknown) => {
    openDialogs.delete(question.id);
    throw error;
  });
}

/** The context of the `difficulties` partial. */
export const difficultyButtons = (chosen?: string) =>
  ruleset().difficulties.map((step) => ({ ...step, chosen: String(step.value) === chosen }));
