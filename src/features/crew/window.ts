import { busyAction, opener, redraw, SidWindow } from "../../ui";
import {
  asCharacter,
  asCreature,
  type CreatureModel,
  type Holder,
  type ItemModel,
  playedCharacters,
  requireMaster,
  ruleset,
  worldStashes,
} from "../../data";
import { answered, documentClass, listen, openSheet, type RenderOptions, t, templatePath } from "../../foundry";
import { clamp, followsPreset, isStocked, NameIndex, sum } from "../../rules";
import { healthState } from "../../rules/health";
import { openEvening } from "../evening/dialog";
import { openRest } from "../fight/rest-dialog";
import { placeFor, placeWatches, shownName } from "../places/modifiers";
import { giveBlankCharacters, namesOf, playersWithoutCharacter } from "../roles/blank-characters";
import { dieView } from "../search/request";
import { effectWith, findStatus, statusName, turnsOf } from "../statuses/statuses";

/** The key of the group's name: a ship has a crew, and a fantasy world a party. */
export function crewTitleKey(): string {
  return followsPreset(ruleset().skills, "fantasy") ? "SID.Tool.company" : "SID.Tool.crewStatus";
}

/** What runs out: anything but the weapons, armour and spells that last. */
const isSupply = (item: ItemModel) => item.parent.type === "gear" || item.consumable || item.hasDie;

function memberView(member: CreatureModel) {
  const { parent: actor, health, items } = member;
  const place = placeFor(actor);
  const statuses = [...actor.statuses].map((id) => {
    const effect = effectWith(actor, id);
    return { name: statusName(id), img: findStatus(id)?.img, turns: effect && turnsOf(effect) };
  });
  const dice = items.flatMap(({ parent, supply, quantity }) => {
    if (supply.die === null || !quantity) return [];
    const { img, label } = dieView(supply.die);
    return { name: parent.name, img, label: supply.die ? label : t("SID.Carried.empty") };
  });
  const percent = Math.round(100 * clamp(health.value / health.max || 0, 0, 1));
  const canOpen = actor.testUserPermission(game.user, "LIMITED");
  return {
    actor,
    canOpen,
    health,
    percent,
    isLow: healthState(health) !== "well",
    place: place.area && shownName(place),
    statuses,
    overspent: game.user.isGM && Math.max(0, -(asCharacter(actor)?.points.left ?? 0)),
    dice,
  };
}

/** The stacks of each thing, so that Freccia counts with Frecce. */
function groupByName(items: ItemModel[]): ItemModel[][] {
  const index = new NameIndex(items, ({ parent }) => parent.name);
  const ungrouped = new Set(items);
  const groups: ItemModel[][] = [];
  for (const item of ungrouped) {
    const stacks = index.all(item.parent.name).filter((stack) => ungrouped.has(stack));
    for (const stack of stacks) ungrouped.delete(stack);
    groups.push(stacks);
  }
  return groups;
}

/** Each supply by name, with how many there are in all and who holds them. */
function totalsOf(holders: Holder[]) {
  const supplies = holders.flatMap(({ items }) => items).filter((each) => isSupply(each) && isStocked(each));
  const countOf = (stacks: ItemModel[]) => sum(stacks.map(({ quantity }) => quantity));
  const totals = groupByName(supplies).map((stacks) => {
    const total = countOf(stacks);
    const shares = holders.flatMap(({ parent }) => {
      const count = countOf(stacks.filter((stack) => stack.parent.actor === parent));
      if (count === total) return parent.name;
      return count ? `${parent.name} ${count}` : [];
    });
    return {
      name: stacks[0]?.parent.name ?? "",
      img: stacks[0]?.parent.img,
      count: total,
      shares: shares.join(" · "),
    };
  });
  return totals.sort((a, b) => a.name.localeCompare(b.name, game.i18n.lang));
}

/** Creates the crew's own stash, which is shared from the start. */
async function createStash(): Promise<void> {
  requireMaster();
  const ownership = { default: CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER };
  const data = { name: t("TYPES.Actor.stash"), type: "stash", ownership };
  await openSheet(await answered(documentClass("Actor").create(data)));
}

/** The connected players who have no character, for the Master to give them one. */
function newcomersView() {
  const newcomers = playersWithoutCharacter().filter((player) => player.active);
  if (!game.user.isGM || !newcomers.length) return undefined;
  const button = t(newcomers.length > 1 ? "SID.Role.create" : "SID.Role.createOne");
  return { names: namesOf(newcomers), ids: newcomers.map(({ id }) => id).join(), button };
}

const seatNewcomers = (ids = "") => giveBlankCharacters(ids.split(",").flatMap((id) => game.users.get(id) ?? []));

/** The Crew window: how everyone is, and what they have between them. */
class CrewWindow extends SidWindow {
  static override DEFAULT_OPTIONS = {
    id: "sid-crew",
    classes: ["sid", "sid-sheet", "sid-crew"],
    window: { icon: "fa-solid fa-people-group", resizable: true },
    position: { width: 620, height: 620 },
    actions: {
      open: busyAction((_window, { dataset }) => openSheet(game.actors.get(dataset.id ?? ""))),
      createStash: busyAction(createStash),
      seatNewcomers: busyAction((_window, { dataset }) => seatNewcomers(dataset.ids)),
      rest: busyAction(() => openRest()),
      endEvening: busyAction(openEvening),
    },
  };

  static override PARTS = { body: { template: templatePath("crew/window") } };

  override get title(): string {
    return t(crewTitleKey());
  }

  /** Refreshes the title, which follows the preset. */
  protected override _configureRenderOptions(options: RenderOptions): void {
    super._configureRenderOptions(options);
    options.window = { ...options.window, title: this.title };
  }

  protected override _prepareContext() {
    const crew = playedCharacters().flatMap((actor) => asCreature(actor) ?? []);
    const stashes = worldStashes().filter(
      ({ parent }) => parent.hasPlayerOwner && parent.testUserPermission(game.user, "OBSERVER"),
    );
    return Promise.resolve({
      watches: [
        ...[...crew, ...stashes].map(({ parent }) => parent.uuid),
        ...crew.flatMap(({ parent }) => placeWatches(parent)),
      ],
      crew: crew.map(memberView),
      newcomers: newcomersView(),
      stashes: stashes.map(({ parent }) => parent),
      totals: totalsOf([...crew, ...stashes]),
      isMaster: game.user.isGM,
      canCreateStash: game.user.isGM && !stashes.length,
    });
  }

  protected override async _onFirstRender(context: object, options: RenderOptions) {
    await super._onFirstRender(context, options);
    // Who belongs to the crew can change too.
    const draw = () => redraw(this.id);
    this.whenClosed(
      listen({ createActor: draw, updateActor: draw, deleteActor: draw, updateUser: draw, userConnected: draw }),
    );
  }
}

export const openCrew = opener(CrewWindow);
