// A campaign of the Master's own: its preset, its skin and its players' characters.

import { requireMaster, ruleset } from "../../data";
import { answered, notify, SYSTEM_ID, t } from "../../foundry";
import { followsPreset, type Preset, PRESETS, withPreset } from "../../rules";
import { type Fields, prompt } from "../../ui";
import { editRules } from "../house-rules/house-rules";
import { type Skin, SKIN_CHOICES } from "../look/skin";
import { giveBlankCharacters, players, playersWithoutCharacter } from "../roles/blank-characters";
import { type Genre, GENRES } from "../roles/roles";

const SKINS: Record<Genre, Skin> = { ship: "terminal", fantasy: "parchment" };

/** Hides and shows the preset's skills. No other house rule changes. */
const setPreset = (preset: Preset) => editRules((rules) => (rules.skills = withPreset(rules.skills, preset)));

const setSkin = (skin: string) => answered(game.settings.set(SYSTEM_ID, "skin", skin));

const presetNamed = (id?: string) => PRESETS.find((preset) => preset === id);

/** Sets a genre's preset and its skin. */
export async function setGenre(genre: Genre): Promise<void> {
  await setPreset(genre);
  await setSkin(SKINS[genre]);
}

/** What the welcome's third door does. */
export async function startCampaign(genre: Genre): Promise<void> {
  requireMaster();
  await setGenre(genre);
  await giveBlankCharacters(players());
  game.togglePause(false, { broadcast: true });
  if (!players().length) notify("warn", t("SID.Campaign.noPlayers"), { permanent: true });
  const { openImport } = await import("../../import/areas-dialog");
  await openImport();
}

const currentPreset = () => PRESETS.find((preset) => followsPreset(ruleset().skills, preset));

/** The names of the skills that a preset would hide, and of those that it would show. */
function changesBy(preset?: Preset) {
  const before = ruleset().skills;
  const after = preset ? withPreset(before, preset) : before;
  const changed = after.filter((skill, index) => skill.hidden !== before[index]?.hidden);
  const namesWhere = (hidden: boolean) => changed.flatMap((skill) => (skill.hidden === hidden ? skill.name : []));
  return { hides: namesWhere(true).join(", "), shows: namesWhere(false).join(", ") };
}

const tickOf = ({ id }: User.Stored) => `player.${id}`;

function initialFields(): Fields {
  const preset = currentPreset();
  const skin = game.settings.get(SYSTEM_ID, "skin");
  // The skin that came with the preset is offered as following it, so that the two change together.
  const cameWithPreset = GENRES.some((genre) => genre === preset && SKINS[genre] === skin);
  // In a world that is already in play, a user with no character may be a guest or a screen.
  const ticked = playersWithoutCharacter().filter((player) => player.active || !game.actors.size);
  const ticks = Object.fromEntries(ticked.map((player) => [tickOf(player), "on"]));
  return { preset, skin: cameWithPreset ? "preset" : skin, ...ticks };
}

async function saveCampaign(fields: Fields): Promise<void> {
  requireMaster();
  const preset = presetNamed(fields.preset);
  if (preset) await setPreset(preset);
  if (fields.skin) await setSkin(fields.skin);
  await giveBlankCharacters(players().filter((player) => fields[tickOf(player)]));
}

/** The settings' window for the preset and the skin. It also gives a character to a player who came later. */
export function openCampaign(): Promise<void> {
  return prompt({
    id: "campaign",
    title: t("SID.Tool.campaign"),
    icon: "fa-solid fa-compass",
    width: 440,
    template: "adventure/campaign",
    initial: initialFields(),
    context: (fields) => ({
      presets: PRESETS,
      skins: SKIN_CHOICES,
      ...changesBy(presetNamed(fields.preset)),
      hasPlayers: players().length > 0,
      waiting: playersWithoutCharacter().map((player) => {
        const field = tickOf(player);
        return { name: player.name, field, isTicked: !!fields[field] };
      }),
      button: t("SID.Campaign.save"),
    }),
    submit: saveCampaign,
  });
}
