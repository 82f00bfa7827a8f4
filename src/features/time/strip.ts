import { busyAction, FixedPanel, follow, prompt, redraw, watch } from "../../ui";
import { asClock, asCreature, creatureAt, isNewerWorld, requireMaster, runningClocks } from "../../data";
import { answered, documentClass, listen, onWrite, openSheet, serialize, t, templatePath } from "../../foundry";
import { isHuntOn } from "../hunt/hunters";
import { isPlayersCharacter, reachedByTurn, scenesInPlay } from "../places/in-play";
import { hasActed } from "./acted";
import { raiseAlarms } from "./alarm";
import { clockView } from "./clock-view";
import { NOISE_LEVELS } from "./hunt-watch";
import { noiseOf } from "./noise";
import { announceOmens } from "./omens";
import { passTime } from "./pass-time";
import { currentTurn, resetTurn, showsTime, TURN } from "./turn";

/** The name under which the strip's coming and going is redrawn. */
const PRESENCE = "strip";

/** How often the strip looks at which scenes the players view. We know of no hook that reports it. */
const SCENE_CHECK_MS = 1000;

/** What can change whom a turn reaches, besides a write to an actor. */
const CREW_HOOKS = ["createToken", "deleteToken", "updateScene", "deleteScene", "canvasReady", "userConnected"];

/** Creates a stopped clock, so that nobody sees it before the Master has made it secret. */
export async function createClock(): Promise<void> {
  requireMaster();
  const data = { name: t("TYPES.Actor.clock"), type: "clock", system: { running: false } };
  await openSheet(await answered(documentClass("Actor").create(data)));
}

function confirmReset(): Promise<void> {
  const title = t("SID.Time.reset");
  const context = () => ({ text: t("SID.Time.confirmReset"), button: title });
  // A new id for the first turn, so that nobody has acted in it.
  const submit = () => resetTurn();
  return prompt({ id: "resetTurns", title, template: "shared/confirm", width: 340, context, submit });
}

/** The players' characters that a turn reaches, by name. */
function crew(): Actor.Implementation[] {
  const characters = reachedByTurn().filter(isPlayersCharacter);
  const actors = characters.flatMap((one) => asCreature(one)?.parent ?? []);
  return actors.sort((a, b) => a.name.localeCompare(b.name, game.i18n.lang));
}

function noiseView(actor: Actor.Implementation) {
  const noise = noiseOf(actor);
  return { amount: noise, label: t(noise ? "SID.Hunt.noise" : "SID.Hunt.silent", { noise }) };
}

/** Whether someone has made a noise that a hunter may follow. That brings up the strip even before the first turn. */
const hasNoise = () => isHuntOn() && crew().some((actor) => noiseOf(actor) > 0);

function crewView(actor: Actor.Implementation, showsNoise: boolean) {
  const { uuid, name, img } = actor;
  const acted = hasActed(actor);
  const canOpen = actor.testUserPermission(game.user, "LIMITED");
  const noise = showsNoise && noiseView(actor);
  return { uuid, img, acted, canOpen, noise, label: t(acted ? "SID.Time.acted" : "SID.Time.toAct", { name }) };
}

/** The turn, the running clocks, who has acted and their noise, at the top of every screen. */
class Strip extends FixedPanel {
  static override DEFAULT_OPTIONS = {
    id: "sid-strip",
    classes: ["sid-strip"],
    actions: {
      fold: busyAction((strip: Strip) => {
        strip.#isFolded = !strip.#isFolded;
        return strip.render();
      }),
      passTime: busyAction(passTime),
      createClock: busyAction(createClock),
      openClock: busyAction((_strip, { dataset }) => openSheet(game.actors.get(dataset.key ?? ""))),
      openMember: busyAction((_strip, { dataset }) => openSheet(creatureAt(dataset.uuid)?.parent)),
      reset: busyAction(confirmReset),
    },
  };

  static override PARTS = { body: { template: templatePath("time/strip"), templates: [templatePath("time/dial")] } };

  #isFolded = false;

  protected override _prepareContext() {
    const clocks = runningClocks().filter(({ isKnown }) => isKnown);
    const showsNoise = isHuntOn();
    return Promise.resolve({
      turn: currentTurn().number,
      isFolded: this.#isFolded,
      isMaster: game.user.isGM,
      clocks: clocks.map(clockView),
      crew: crew().map((actor) => crewView(actor, showsNoise)),
    });
  }
}

/** Redraws the strip when another player goes to a scene that was not in play, or is the last to leave one. */
function followScenesInPlay(): void {
  const readScenes = () =>
    scenesInPlay()
      .map(({ id }) => id)
      .join();
  let drawnScenes = readScenes();
  setInterval(() => {
    const scenes = readScenes();
    if (scenes !== drawnScenes) redraw(PRESENCE);
    drawnScenes = scenes;
  }, SCENE_CHECK_MS);
}

function startStrip(): void {
  const strip = new Strip();
  async function show(): Promise<void> {
    if (showsTime() || hasNoise()) await strip.render({ force: !strip.rendered });
    else if (strip.rendered) await strip.close({ animate: false });
  }
  follow(PRESENCE, () => serialize(PRESENCE, show));
  watch(PRESENCE, [TURN, NOISE_LEVELS]);
  onWrite(["Actor"], ({ document }) => {
    if (strip.rendered || asClock(document)) redraw(PRESENCE);
  });
  const redrawCrew = () => {
    if (strip.rendered) redraw(PRESENCE);
  };
  for (const hook of CREW_HOOKS) listen({ [hook]: redrawCrew });
  followScenesInPlay();
  raiseAlarms();
  listen({ updateChatMessage: announceOmens });
  redraw(PRESENCE);
}

export function registerStrip(): void {
  Hooks.once("ready", () => {
    if (!isNewerWorld()) startStrip();
  });
}
