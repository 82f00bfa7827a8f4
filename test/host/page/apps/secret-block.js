// An owner's frame around a secret in rich text. Evidence: Draw Steel's test-request.mjs; dnd5e's `_onRevealSecret`.
import { h, say } from "../dom.js";

export class SecretBlockElement extends HTMLElement {
  get secret() {
    return this.querySelector("section.secret");
  }

  connectedCallback() {
    if (this.querySelector("button.reveal")) return;
    const label = this.secret.classList.contains("revealed") ? say("Nascondi", "Hide") : say("Rivela", "Reveal");
    const onclick = () => this.dispatchEvent(new Event("change", { bubbles: true }));
    this.secret.prepend(h("button", { type: "button", class: "reveal", onclick }, label));
  }

  /** Gives the stored text with this secret revealed, or hidden again. */
  toggleRevealed(content) {
    const template = Object.assign(h("template"), { innerHTML: content });
    template.content.getElementById(this.secret.id)?.classList.toggle("revealed");
    return template.innerHTML;
  }
}
