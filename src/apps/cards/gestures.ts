import { dropData } from "../../foundry/applications";
import { eventTarget } from "../../foundry/dom";
import { attempt } from "../../foundry/refusal";
import { CARD_ACTIONS } from "./actions";
import { busy, markBusy, placeOf } from "./copies";

async function act(drawn: string, control: HTMLInputElement, action = control.dataset.do, value = control.value) {
  const { id, scope, row, key } = placeOf(control);
  const message = game.messages.get(id);
  if (!message || busy.has(key)) return;
  const field = (name: string) => scope?.querySelector<HTMLInputElement>(`[name=${name}]`)?.value ?? "";
  busy.add(key);
  markBusy(drawn);
  const done = await attempt(async () => {
    await CARD_ACTIONS[action ?? ""]?.({ message, defender: row, value, checked: control.checked, field });
    return true;
  });
  if (!done && control.matches("input"))
    Object.assign(control, { value: control.defaultValue, checked: control.defaultChecked });
  busy.delete(key);
  markBusy(drawn);
}

/** Each copy of a card gets its own listeners, which go when it does. */
export function listenTo(id: string, element: HTMLElement): void {
  element.addEventListener("click", (event) => {
    const button = eventTarget(event, "button[data-do], button[data-all]");
    // The second click of a double click would land on whatever the first one drew there.
    if (!button || event.detail > 1) return;
    const { all } = button.dataset;
    for (const one of all ? element.querySelectorAll<HTMLInputElement>(`[data-do=${all}]`) : [button])
      void act(id, one);
  });
  element.addEventListener("change", (event) => {
    const field = eventTarget(event, "input[data-do], select[data-do]");
    if (field) void act(id, field);
  });
  element.addEventListener("keydown", (event) => {
    const field = event.key === "Enter" && eventTarget(event, "input:not([data-do])");
    if (field) field.closest("div")?.querySelector<HTMLElement>(".sid-primary")?.click();
  });
  element.addEventListener("dragover", (event) => {
    if (eventTarget(event, "[data-takes-find]")) event.preventDefault();
  });
  element.addEventListener("drop", (event) => {
    const card = eventTarget(event, "[data-takes-find]");
    const { type, uuid } = dropData(event);
    if (!card || type !== "Item") return;
    event.preventDefault();
    event.stopPropagation();
    void act(id, card, "pickFind", uuid);
  });
}
