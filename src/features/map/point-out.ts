import { asArea, asCreature } from "../../data";
import { eventTarget, findDocument, isSeen, onEveryPage, setHover, tokensOf } from "../../foundry";

const NAME = ".sid [data-token]";

let lit: TokenDocument.Implementation[] = [];

/** `data-token` is a participant's UUID: a token's or an actor's. */
function tokensNamedBy({ dataset }: HTMLElement): TokenDocument.Implementation[] {
  const named = findDocument(dataset.token);
  if (named instanceof TokenDocument) return [named];
  const actor = (asCreature(named) ?? asArea(named))?.parent;
  return actor ? tokensOf(actor) : [];
}

function light(names: Iterable<HTMLElement>): void {
  for (const token of lit) setHover(token, false);
  lit = [...names].flatMap(tokensNamedBy).filter(isSeen);
  for (const token of lit) setHover(token, true);
}

/** The name that an event came through or, for the keyboard, the names on the control that has the focus. */
function namesAt(event: Event): Iterable<HTMLElement> {
  const name = eventTarget(event, NAME);
  if (name) return [name];
  if (event.type !== "focusin") return [];
  const control = eventTarget(event, ":is(button, summary):focus-visible");
  return control ? control.querySelectorAll<HTMLElement>(NAME) : [];
}

/** A name on a card, in the log or in the tray, lights its token up while it has the pointer or the focus. */
export function pointOutTokens(): void {
  onEveryPage((page) => {
    for (const type of ["pointerover", "focusin"]) page.addEventListener(type, (event) => light(namesAt(event)));
    for (const type of ["pointerout", "focusout"]) page.addEventListener(type, () => light([]));
  });
}
