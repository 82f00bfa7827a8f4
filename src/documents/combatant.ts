import { asArea, asClock, ruleset } from "../data";
import { notify, t } from "../foundry";

export class SidCombatant extends Combatant {
  override getInitiativeRoll(formula?: string) {
    const { checkDie, initiative } = ruleset();
    return super.getInitiativeRoll(formula ?? `1d${checkDie} + @characteristics.${initiative}`);
  }

  protected override async _preCreate(...args: Parameters<Combatant["_preCreate"]>) {
    const isClock = !!asClock(this.actor);
    if (!isClock && !asArea(this.actor)) return super._preCreate(...args);
    notify("info", t(isClock ? "SID.Notice.clockInCombat" : "SID.Notice.areaInCombat"));
    return false;
  }
}
