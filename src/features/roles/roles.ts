// The roles that a blank sheet offers, and the click or the drop that takes one.

import { asCreature, type CreatureModel, ruleset } from "../../data";
import { SYSTEM_ID, t, updatePaths, valueAt } from "../../foundry";
import { followsPreset } from "../../rules";
import { afterEdits, prompt } from "../../ui";
import { applyRole, isPortrait, requireRole } from "./apply-role";

/** The presets that have roles and portraits of their own. */
export const GENRES = ["ship", "fantasy"] as const;
export type Genre = (typeof GENRES)[number];

/** The genre that the house rules follow, or both if they follow neither. */
export function genresInPlay(): Genre[] {
  const followed = GENRES.filter((genre) => followsPreset(ruleset().skills, genre));
  return followed.length ? followed : [...GENRES];
}

/** Whether a creature has no item, and no characteristic or grade. */
export function isBlank({ parent, _source: { characteristics, skills } }: CreatureModel): boolean {
  const numbers = [...Object.values(characteristics), ...Object.values(skills).map(({ grade }) => grade)];
  return !parent.items.size && !numbers.some(Boolean);
}

/** The flag that says that this user has turned the roles down. It is theirs alone, so a Master spoils no player's. */
const declinedPath = () => `flags.${SYSTEM_ID}.declinedRoles.${game.user.id}`;

/** Whether a sheet opens on the roles. A group that plays only the Tiro Scorte has characters that stay blank. */
export const opensOnRoles = (character: CreatureModel): boolean =>
  isBlank(character) && !valueAt(character.parent, declinedPath());

export async function declineRoles(character: CreatureModel): Promise<void> {
  if (opensOnRoles(character)) await updatePaths(character.parent, { [declinedPath()]: true });
}

const flagOf = (role: Actor.Implementation, name: string) => valueAt(role, `flags.${SYSTEM_ID}.${name}`);

/** Our roles, in their order. There are none for a user from whom the Master has hidden the compendium. */
export async function ourRoles(): Promise<Actor.Implementation[]> {
  const pack = game.packs.get(`${SYSTEM_ID}.roles`);
  const documents: unknown[] = pack?.visible ? await pack.getDocuments() : [];
  const roles = documents.flatMap((document) => asCreature(document)?.parent ?? []);
  return roles.sort((a, b) => a.sort - b.sort);
}

function roleView(role: Actor.Implementation) {
  const equipped = asCreature(role)?.items.filter((item) => item.equipped) ?? [];
  const { uuid, name, img } = role;
  return { uuid, name, img, line: flagOf(role, "line"), kit: equipped.map(({ parent }) => parent) };
}

/** The roles on offer, by genre. */
export async function roleGroups() {
  const roles = await ourRoles();
  const groups = genresInPlay().map((genre) => ({
    label: t(`SID.Role.${genre}`),
    roles: roles.filter((role) => flagOf(role, "preset") === genre).map(roleView),
  }));
  return groups.filter((group) => group.roles.length);
}

/** Applies a role, and then calls `onApplied`. It asks first if the character has anything of its own. */
export async function offerRole(
  character: CreatureModel,
  role: Actor.Implementation,
  onApplied?: () => unknown,
): Promise<void> {
  const actor = character.parent;
  requireRole(role);
  async function apply(): Promise<void> {
    await afterEdits(() => applyRole(actor, role));
    await onApplied?.();
  }
  if (isBlank(character) && !isPortrait(actor.img)) return apply();
  return prompt({
    id: `role ${actor.uuid} ${role.uuid}`,
    title: t("SID.Role.title"),
    template: "shared/confirm",
    context: () => ({ text: t("SID.Role.confirm", { name: actor.name, role: role.name }), button: t("SID.Role.take") }),
    submit: apply,
  });
}
