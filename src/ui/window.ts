import { focusedPage, HandlebarsApp, type Mixable, type RenderedParts, type RenderOptions, valueAt } from "../foundry";
import { hasFocus, rememberFocus, shareKeyboard } from "./keyboard";
import { positionClearOfPanels, sheetWidthBesideTray } from "./panel-layout";
import { patch } from "./patch";
import { follow, unfollow, watch } from "./redraw";

/** Redraws by patching the parts in place, so that typed text, the focus and the scroll position survive. */
export function PatchingMixin<Base extends Mixable<foundry.applications.api.ApplicationV2.Any>>(base: Base): Base {
  return class extends base {
    #returnFocus?: () => void;
    #stopWatchingClick?: () => void;

    /**
     * A window with no place of its own opens clear of the strip and the tray. A dialog covers them, and is centred.
     */
    protected override _configureRenderOptions(options: RenderOptions) {
      super._configureRenderOptions(options);
      const position = { ...this.position, ...options.position };
      const isPlaced = typeof position.left === "number";
      if (!options.isFirstRender || isPlaced || !this.hasFrame || this.options.classes.includes("sid-prompt")) return;
      const isSheet = this.options.classes.includes("sid-sheet");
      if (isSheet && typeof position.width === "number") position.width = sheetWidthBesideTray(position.width);
      options.position = { ...options.position, width: position.width, ...positionClearOfPanels(position) };
    }

    protected override _attachFrameListeners() {
      super._attachFrameListeners();
      shareKeyboard(this.element);
      this.#returnFocus = rememberFocus(focusedPage().body);
    }

    protected override async _onFirstRender(context: object, options: RenderOptions) {
      await super._onFirstRender(context, options);
      if (this.hasFrame) this.#stayOverOpener();
    }

    /** The second half of the double click that opened a window would bury it under the window that was clicked. */
    #stayOverOpener(): void {
      const page = focusedPage();
      const comeBack = ({ detail }: MouseEvent) => {
        if (detail < 2) return;
        this.bringToFront();
        this.element.querySelector<HTMLElement>("[autofocus]")?.focus();
      };
      page.addEventListener("click", comeBack, { capture: true, once: true });
      this.#stopWatchingClick = () => page.removeEventListener("click", comeBack, { capture: true });
    }

    protected override _replaceHTML(parts: RenderedParts, content: HTMLElement, options: RenderOptions) {
      const restoreFocus = rememberFocus(content);
      const undrawn: RenderedParts = {};
      for (const [id, fresh] of Object.entries(parts)) {
        const old = content.querySelector(`[data-application-part="${id}"]`);
        if (old) patch(old, fresh);
        else undrawn[id] = fresh;
      }
      super._replaceHTML(undrawn, content, options);
      restoreFocus();
    }

    /** Like a card's view, a window's context can list what it `watches`. */
    protected override async _onRender(context: object, options: RenderOptions) {
      await super._onRender(context, options);
      follow(this.id, async () => {
        if (this.rendered) await this.render();
      });
      watch(this.id, valueAt(context, "watches"));
    }

    /** A window that is closed from the keyboard gives the focus back to the control that opened it. */
    override async close(options?: object): Promise<this> {
      const hadFocus = this.rendered && hasFocus(this.element);
      await super.close(options);
      const page = focusedPage();
      if (hadFocus && page.activeElement === page.body) this.#returnFocus?.();
      return this;
    }

    protected override _onClose(options: RenderOptions) {
      super._onClose(options);
      unfollow(this.id);
      this.#stopWatchingClick?.();
    }
  };
}

/** The base of every window of ours that is not a sheet. */
export class SidWindow extends PatchingMixin(HandlebarsApp) {
  /** Runs once, when the window next closes. */
  whenClosed(cleanUp: () => unknown): void {
    this.addEventListener("close", cleanUp, { once: true });
  }
}

/** Makes the function that opens the tab's one window of a class, which keeps its state while it is closed. */
export function opener(Window: new () => SidWindow) {
  let instance: SidWindow | undefined;
  return () => {
    instance ??= new Window();
    return instance.render({ force: true });
  };
}
