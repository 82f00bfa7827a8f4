// The hunter of the table that passes turns: its token, its clicks, and where it must end up.
import { BY_HAND, click, clickByHand } from "./actions.js";
import { failUnlessLimit } from "./limits.js";
import { show, targetsOf, tookEffect } from "./record.js";
import { idOf } from "./world.js";

const TOKEN = `Scene.${idOf("Ship")}.Token.${idOf("tWidow")}`;
const LAIR = { x: 3000, y: 2500 };
const MOST_REVISIONS = 30;

/** Adds the Widow. Hero2 has noise stored for every turn to come, so that each turn offers a move. */
export function addHunter(world) {
  world.actors.push({ _id: idOf("Widow"), name: "Widow", type: "npc", system: { hunt: { speed: 3 } } });
  world.scenes[0].tokens.push({ _id: idOf("tWidow"), name: "Widow", actorId: idOf("Widow"), hidden: true, ...LAIR });
  const noises = Array.from({ length: MOST_REVISIONS }, (_, revision) => [`old${revision}`, { amount: 1, revision }]);
  const hero = world.actors.find(({ name }) => name === "Hero2");
  hero.flags = { "sid-scorte": { noise: Object.fromEntries(noises) } };
}

export function hunterClicks({ between, chance }, { master, player, figure }) {
  function move() {
    const tab = master();
    const turns = tab?.game.messages.filter(({ type }) => type === "turn") ?? [];
    const card = turns.at(chance(0.9) ? -1 : 0);
    return click("move the hunters", tab, {}, [card], ({ api }, own) => api.moveHunters(own));
  }
  const search = () => click("search", player(), {}, [figure("Sickbay")], ({ api }, area) => api.search(area));
  function drag() {
    const place = { x: 100 * between(30, 50), y: 100 * between(30, 40) };
    const widow = chance(0.5) ? figure("Widow") : undefined;
    return clickByHand("drag the hunter", master(), [widow], (_at, token) => token.update?.(place, BY_HAND));
  }
  return [move, move, move, move, search, drag];
}

const isAt = (one, other) => one.x === other.x && one.y === other.y;
const chaseOf = (turn) => turn.hunt.chases[0];

/** Each write of the hunter's place, with where the server had the token before it and after it. */
function stepsIn({ table }) {
  let place = LAIR;
  const writes = table.writes.filter((write) => write.action === "update" && targetsOf(write).includes(TOKEN));
  return writes.map((write) => {
    const before = place;
    const { x = before.x, y = before.y, flags } = write.data[0];
    place = { x, y };
    return { write, before, after: place, card: flags?.["sid-scorte"]?.hunted?.card };
  });
}

/** The writer moves the token only as a turn proposed, at most once, and back only for that turn's undo. */
function judgeSteps(steps, record) {
  const turns = record.requests.filter(({ act, hunt }) => act === "turn" && hunt.chases.length);
  const wasAsked = (act, turn, { write }) =>
    record.requests.some((request) => request.act === act && request.card === turn.id && request.posted < write.index);
  const made = new Set();
  const corrections = new Set();
  for (const [nth, step] of steps.entries()) {
    if (!step.write.options.sidReferee || isAt(step.before, step.after) || corrections.has(step)) continue;
    const goes = (from, to) => isAt(step.before, from) && isAt(step.after, to);
    const mover = turns.find((turn) => turn.id === step.card && goes(chaseOf(turn).from, chaseOf(turn).to));
    const isUndoOf = (turn) => goes(chaseOf(turn).to, chaseOf(turn).from) && wasAsked("rewind", turn, step);
    const next = steps[nth + 1];
    const replacedDrag = steps[nth - 1]?.write.options.byHand;
    if (mover && !made.has(mover) && wasAsked("hunt", mover, step)) {
      made.add(mover);
      record.count("hunter: moved");
    } else if ([...made].some(isUndoOf)) {
      record.count("hunter: put back");
    } else if (replacedDrag && next && (next.write.options.byHand || isAt(next.after, step.before))) {
      corrections.add(next);
      record.count("hunter: returned to a drag that its move had crossed");
    } else {
      const failure = `twice: write ${step.write.index} took the hunter from ${show(step.before)} to ${show(step.after)}`;
      failUnlessLimit(failure, [TOKEN], record);
    }
  }
}

/** `turns` are those that stand. */
export function judgeHunter(record, tabs, turns, turnSetting) {
  const steps = stepsIn(record);
  judgeSteps(steps, record);
  const states = tabs.map((tab) => ({
    place: tab.fromUuidSync(TOKEN)?._source.x,
    omens: tab.game.messages.filter(({ type }) => type === "turn").flatMap(({ system }) => system.context.omens ?? [])
      .length,
    noise: tab.flows.noiseOf(tab.actor("Hero1")),
  }));
  if (new Set(states.map(show)).size > 1) record.fail(`screen: the tabs differ on the hunt: ${show(states)}`);

  const token = tabs[0].fromUuidSync(TOKEN);
  const wasDragged = steps.some(({ write }) => write.options.byHand);
  // A request that was deleted before its stamp may or may not have moved the token.
  const isInDoubt = record.requests.some(({ act, stamp }) => ["hunt", "rewind"].includes(act) && !stamp);
  if (!token || wasDragged || isInDoubt) return;
  const moves = record.requests.filter(({ act, stamp }) => act === "hunt" && tookEffect(stamp));
  const standing = moves.filter(({ card }) => turns.some(({ id }) => id === card));
  const wanted = standing.at(-1)?.stamp.landings[0] ?? LAIR;
  const { x, y } = token._source;
  if (isAt({ x, y }, wanted)) return;
  failUnlessLimit(`state: the hunter is at ${x}, ${y}, and not at ${show(wanted)}`, [TOKEN, turnSetting], record);
}
