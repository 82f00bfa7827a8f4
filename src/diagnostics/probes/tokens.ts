import { dieArt, iconFor } from "../../data";
import { diceChoices } from "../../features/search/areas";
import {
  adventureIn,
  assetPath,
  findDocument,
  isSeen,
  isV14,
  placeAt,
  setHover,
  SYSTEM_ID,
  t,
  tokensInView,
  valueAt,
  viewCentre,
} from "../../foundry";
import { EXHAUSTED, LADDER } from "../../rules";
import { expectAll, expectSoon, present, type Probes, Skipped } from "../probe";
import { areaIn, creatureIn, itemOf } from "../scratch";

export const tokens: Probes = {
  async tokenActor(scratch) {
    const base = await scratch.character(["gear", {}]);
    const token = await scratch.place(base, false);
    const actor = creatureIn(token).parent;
    const item = itemOf(token, "gear");
    await base.update({ system: { characteristics: { agility: 5 } } });
    expectAll({
      ownUuid: [actor.uuid !== base.uuid && findDocument(actor.uuid) === token.actor, true],
      itemUuid: [findDocument(`${actor.uuid}.Item.${item.id}`) === itemOf(token, "gear"), true],
      baseId: [actor.uuid.split(".").at(-1), base.id],
      inherits: [creatureIn(token).characteristics.agility, 5],
    });
  },

  async ownStock(scratch) {
    const area = await scratch.area({ die: 8 });
    const copy = await scratch.place(area, false);
    await area.update({ system: { die: 12 } });
    expectAll({ copy: [areaIn(copy).die, 8] });
    await areaIn(copy).parent.update({ system: { die: 4 } });
    await expectSoon("token", () => copy._source.texture.src, assetPath("dice/d4"));
    expectAll({ original: [areaIn(area).die, 12] });
    await areaIn(copy).parent.update({ system: { die: null } });
    expectAll({ noSupplies: [areaIn(copy).die, null] });
  },

  async unlinkedLater(scratch) {
    const token = await scratch.place(await scratch.area({ die: 8 }), true);
    await token.update({ actorLink: false });
    await expectSoon("delta", () => valueAt(token.toObject(), "delta.system.die"), 8);
  },

  async dependentTokens(scratch) {
    const area = await scratch.area();
    const linked = await scratch.place(area, true);
    await scratch.place(area, false);
    expectAll({ linked: [areaIn(area).tokens.map(({ id }) => id), [linked.id]] });
  },

  async duplicate(scratch) {
    const original = await scratch.character();
    const data = { name: `${scratch.name} 2`, type: original.type };
    const copy = present(await original.clone(data, { save: true, addSource: true }), "copy");
    const token = await scratch.place(copy, true);
    const name = `${scratch.name} 3`;
    const img = iconFor("unknown");
    await copy.update({ name, img });
    expectAll({ name: [copy.prototypeToken.name, name], portrait: [copy.prototypeToken.texture.src, img] });
    await expectSoon("token", () => `${token.name} ${token._source.texture.src}`, `${name} ${img}`);
  },

  async downMark(scratch) {
    const actor = await scratch.character();
    const status = CONFIG.specialStatusEffects.DEFEATED;
    await actor.update({ system: { health: { value: 0 } } });
    await expectSoon("down", () => actor.statuses.has(status), true);
    const mark = CONFIG.statusEffects.find(({ id }) => id === status);
    expectAll({ ids: [actor.effects.map(({ id }) => id), [valueAt(present(mark, status), "_id")]] });
  },

  async svgArt() {
    const pictures = diceChoices([...LADDER, EXHAUSTED]).map(({ img }) => img);
    for (const src of [...pictures, dieArt({ die: EXHAUSTED, damaged: true })]) {
      const image = Object.assign(new Image(), { src });
      await image.decode();
      // The canvas takes an SVG's size from the file, and draws one that states none tiny or not at all.
      expectAll({ [src]: [image.naturalWidth > 0 && image.naturalWidth === image.naturalHeight, true] });
    }
  },

  grid() {
    if (!canvas.scene) throw new Skipped(t("SID.Diagnostics.noScene"));
    const { x, y, level } = placeAt(viewCentre());
    expectAll({
      point: [Number.isFinite(x + y), true],
      level: [typeof level === "string", isV14()],
      viewedScene: [game.user.viewedScene, canvas.scene.id],
    });
  },

  async numbering(scratch) {
    if (!canvas.scene) throw new Skipped(t("SID.Diagnostics.noScene"));
    const npc = await scratch.make("Actor", { type: "npc", prototypeToken: { appendNumber: true } });
    expectAll({ name: [(await npc.getTokenDocument()).name, `${npc.name} (1)`] });
  },

  tokenEffects() {
    const token = tokensInView().find(isSeen);
    if (!token) throw new Skipped(t("SID.Diagnostics.noToken"));
    const hovers = [true, false].map((isOn) => {
      setHover(token, isOn);
      return token.object?.hover;
    });
    expectAll({
      hover: [hovers, [true, false]],
      createScrollingText: [typeof canvas.interface?.createScrollingText, "function"],
    });
  },

  async adventureMap(scratch) {
    const adventure = present(await adventureIn(`${SYSTEM_ID}.baltimora`), "baltimora");
    expectAll({ import: [typeof adventure.import, "function"] });
    const [source] = adventure.toObject().scenes;
    const scene = await scratch.makeScene({ ...source, name: scratch.name, folder: null, tokens: [] });
    const path = isV14() ? "levels.0.background.src" : "background.src";
    expectAll({ [path]: [valueAt(scene.toObject(), path), assetPath("maps/baltimora")] });
  },
};
