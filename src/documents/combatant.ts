import { asCreature, iconFor, ruleset } from "../data";
import { isMasked } from "../features/fight/initiative";
import { notify, t } from "../foundry";
import { withValues } from "../rules";
import { maskedName } from "../ui";

export class SidCombatant extends Combatant {
  /** Masks a secret name and picture. The mask is on the document, so that a module's tracker shows it too. */
  override prepareDerivedData(): void {
    super.prepareDerivedData();
    if (this.isOwner || !isMasked(this)) return;
    this.name = maskedName(this.actor);
    this.img = iconFor("unknown");
  }

  override getInitiativeRoll(formula?: string) {
    const { checkDie, initiative } = ruleset();
    const usual = withValues(`1d${checkDie} + @characteristics.${initiative}`, asCreature(this.actor)?.characteristics);
    return super.getInitiativeRoll(formula ?? usual);
  }

  protected override async _preCreate(...args: Parameters<Combatant["_preCreate"]>) {
    if (this.token?.hidden) this.updateSource({ hidden: true });
    const type = (["area", "clock", "stash"] as const).find((each) => each === this.actor?.type);
    if (!type) return super._preCreate(...args);
    notify("info", t(`SID.Notice.${type}InCombat`));
    return false;
  }
}
