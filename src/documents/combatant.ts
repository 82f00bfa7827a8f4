import { ruleset } from "../data";
import { notify, t } from "../foundry";

export class SidCombatant extends Combatant {
  override getInitiativeRoll(formula?: string) {
    const { checkDie, initiative } = ruleset();
    return super.getInitiativeRoll(formula ?? `1d${checkDie} + @characteristics.${initiative}`);
  }

  protected override async _preCreate(...args: Parameters<Combatant["_preCreate"]>) {
    const type = (["area", "clock", "stash"] as const).find((each) => each === this.actor?.type);
    if (!type) return super._preCreate(...args);
    notify("info", t(`SID.Notice.${type}InCombat`));
    return false;
  }
}
