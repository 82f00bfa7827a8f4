import { assetPath, attempt, pickImage, t, updatePaths } from "../../foundry";
import { prompt } from "../../ui";
import { type Genre, GENRES, genresInPlay } from "./roles";

/** The drawings in `assets/portraits` that a player can pick. */
const PORTRAITS: Record<Genre, string[]> = {
  ship: [
    "role-commander",
    "role-medic",
    "role-engineer",
    "role-guard",
    "role-scavenger",
    "irene",
    "tobia",
    "nives",
    "elia",
  ],
  fantasy: ["role-warrior", "role-ranger", "role-mage", "role-healer", "role-rogue", "lapo", "fosca", "berta"],
};

/** Every portrait, those of the genre in play first. */
function portraitPaths(): string[] {
  const genres = new Set([...genresInPlay(), ...GENRES]);
  return [...genres].flatMap((genre) => PORTRAITS[genre]).map((name) => assetPath(`portraits/${name}`));
}

/** Offers our portraits, which need no right to browse files, and core's picker to those who have that right. */
export function openPortraits(actor: Actor.Implementation): Promise<void> {
  const save = (img: string) => updatePaths(actor, { img });
  const browse = () => pickImage(actor.img ?? undefined, (path) => attempt(() => save(path)));
  return prompt({
    id: `portrait ${actor.uuid}`,
    title: t("SID.Role.portraits"),
    icon: "fa-solid fa-image-portrait",
    width: 460,
    template: "roles/portraits",
    context: () => ({
      portraits: portraitPaths().map((path, index) => ({ path, number: index + 1, isChosen: path === actor.img })),
      button: game.user.can("FILES_BROWSE") && t("SID.Role.browse"),
    }),
    submit: ({ portrait }) => (portrait ? save(portrait) : browse()),
  });
}
