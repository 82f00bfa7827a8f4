import { asArea } from "../data/area";
import { ruleset } from "../data/ruleset";
import { t } from "../foundry/i18n";
import { notify } from "../foundry/refusal";

export class SidCombatant extends Combatant {
  override getInitiativeRoll(formula?: string) {
    const { checkDie, initiative } = ruleset();
    return super.getInitiativeRoll(formula ?? `1d${checkDie} + @characteristics.${initiative}`);
  }

  protected override async _preCreate(...args: Parameters<Combatant["_preCreate"]>) {
    if (!asArea(this.actor)) return super._preCreate(...args);
    notify("info", t("SID.Notice.areaInCombat"));
    return false;
  }
}
