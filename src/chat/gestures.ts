import { attempt, dropData, eventTarget, serialize } from "../foundry";
import { drawIfDue, redraw, resetField, shareKeyboard } from "../ui";
import { cardWithId, type Gesture } from "./card";
import { busy, locateControl, markBusy } from "./draw";

/** The message or the tray in which a control's own card is drawn. */
interface Surface {
  /** The name under which it is redrawn. */
  drawing: string;
  showBusy: () => void;
}

/**
 * A row of this very card, since the lines that are drawn inside it can have rows of the same name. Failing that, it is
 * the only row of that name, as a victim's is among a turn's hazards.
 */
function rowIn(card: HTMLElement | null, row: string): Element | undefined {
  const rows = [...(card?.querySelectorAll(`[data-row="${row}"]`) ?? [])];
  if (rows.length === 1) return rows[0];
  return rows.find((each) => each.parentElement?.closest("[data-card]") === card);
}

function gestureOf(control: HTMLInputElement, value = control.value): Gesture {
  const { scope, row } = locateControl(control);
  function inputNamed(name: string, otherRow?: string) {
    const container = otherRow ? rowIn(scope, otherRow) : scope;
    return container?.querySelector<HTMLInputElement>(`[name=${name}]`);
  }
  const field = (name: string, otherRow?: string) => inputNamed(name, otherRow)?.value ?? "";
  function fill(values: Record<string, string | number>): void {
    for (const [name, typed] of Object.entries(values)) {
      inputNamed(name)?.setRangeText(String(typed), 0, field(name).length);
    }
  }
  return { row, value, checked: control.checked, field, fill };
}

/** Passes a keystroke to the action that `data-typing` names, which stores nothing, and redraws the card. */
function followTyping({ drawing }: Surface, field: HTMLInputElement): void {
  const { id } = locateControl(field);
  cardWithId(id)?.actions[field.dataset.typing ?? ""]?.(gestureOf(field));
  redraw(id);
  redraw(drawing);
}

/** Runs a control's action. A button and the others of its row are busy until the card shows the result. */
async function runAction(
  { drawing, showBusy }: Surface,
  control: HTMLInputElement,
  action = control.dataset.do,
  value = control.value,
) {
  const { id, key } = locateControl(control);
  const isButton = control.matches("button");
  if (isButton && busy.has(key)) return;
  const gesture = gestureOf(control, value);
  if (isButton) busy.add(key);
  showBusy();
  // A click that follows a change to a field waits until that change is stored, and is not lost.
  await attempt(() => serialize(`gesture ${key}`, async () => await cardWithId(id)?.actions[action ?? ""]?.(gesture)));
  // A field that acts by itself goes back to showing what is stored.
  if (control.matches("input, select")) resetField(control);
  // The card is drawn before its buttons are freed, or a slow screen would offer a step that is already taken.
  await drawIfDue(drawing);
  if (isButton) busy.delete(key);
  showBusy();
  // A copy in the log that was redrawn during a press in the tray was drawn as busy too.
  markBusy(id);
}

/** Listens to the controls of one copy of a card. The listeners go when that element does. */
export function listenTo(drawing: string, element: HTMLElement, showBusy = () => markBusy(drawing)): void {
  const surface = { drawing, showBusy };
  shareKeyboard(element);
  element.addEventListener("click", (event) => {
    const button = eventTarget(event, "button[data-do]");
    // The second click of a double click would land on whatever the first one drew there.
    if (button && event.detail < 2) void runAction(surface, button);
  });
  element.addEventListener("change", (event) => {
    const field = eventTarget(event, "input[data-do], select[data-do]");
    if (field) void runAction(surface, field);
  });
  element.addEventListener("input", (event) => {
    const field = eventTarget(event, "input[data-typing]");
    if (field) followTyping(surface, field);
  });
  element.addEventListener("keydown", (event) => {
    if (event.key !== "Enter") return;
    // Enter in a plain field presses the main button beside it.
    const field = eventTarget(event, "input:not([data-do])");
    field?.closest("div")?.querySelector<HTMLElement>(".sid-primary")?.click();
  });
  element.addEventListener("dragover", (event) => {
    if (eventTarget(event, "[data-drop]")) event.preventDefault();
  });
  // `data-drop` names the action that takes a dropped item's UUID.
  element.addEventListener("drop", (event) => {
    const target = eventTarget(event, "[data-drop]");
    const { type, uuid } = dropData(event);
    if (!target || type !== "Item") return;
    event.preventDefault();
    event.stopPropagation();
    void runAction(surface, target, target.dataset.drop, uuid);
  });
}
