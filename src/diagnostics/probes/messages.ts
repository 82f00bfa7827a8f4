import { masterIds } from "../../data";
import { CheckRoll } from "../../dice/check-roll";
import { OpposedRoll } from "../../dice/opposed-roll";
import { SupplyRoll } from "../../dice/supply-roll";
import {
  answered,
  applyVisibility,
  diceSoNice,
  findOnPages,
  type Interception,
  listen,
  roundTrip,
  t,
  updatePaths,
  valueAt,
  VISIBILITIES,
} from "../../foundry";
import { withDice } from "../patches";
import { expectAll, expectSoon, type Probes, Skipped } from "../probe";
import type { Scratch } from "../scratch";

const reply = (scratch: Scratch, data: object = {}) =>
  scratch.make("ChatMessage", { type: "reply", system: { embedded: true }, ...data });

async function rolledReply(scratch: Scratch) {
  const roll = await withDice([[13, 20]], () => new foundry.dice.Roll("1d20").evaluate());
  return reply(scratch, { rolls: [roll] });
}

const isInLog = ({ id }: { id: string }) => findOnPages(`[data-message-id="${id}"]`).length > 0;

export const messages: Probes = {
  async serverTime(scratch) {
    const timeOf = (message: object) => Number(valueAt(message, "_stats.createdTime"));
    const first = await reply(scratch);
    // The second message claims to be the older one.
    const second = await reply(scratch, { timestamp: 1 });
    const created = timeOf(first);
    await updatePaths(first, { "system.row": "edited" });
    expectAll({ inOrder: [created > 1 && timeOf(second) >= created, true], afterEdit: [timeOf(first), created] });
    // The writer sets its clock by an update of its own user.
    await answered(roundTrip());
    expectAll({ user: [Number(valueAt(game.user, "_stats.modifiedTime")) >= created, true] });
  },

  async lastWriter(scratch) {
    const author = game.users.find((user) => !user.isSelf) ?? game.user;
    const message = await reply(scratch, { author: author.id });
    expectAll({ lastModifiedBy: [valueAt(message, "_stats.lastModifiedBy") === game.user.id, true] });
  },

  async hiddenReply(scratch) {
    const hidden = await reply(scratch);
    await updatePaths(hidden, { "system.row": "edited" });
    // The log draws in order, so once this one shows, the reply has had its turn.
    const shown = await scratch.make("ChatMessage", { content: "…" });
    await expectSoon("shown", () => isInLog(shown), true);
    expectAll({ reply: [isInLog(hidden), false] });
  },

  async rollClasses(scratch) {
    const skill = { label: "check", parts: [] };
    const check = CheckRoll.of(20, { ...skill, difficulty: 15, partialMargin: 3 });
    const rolls: Roll[] = [check, OpposedRoll.of(20, skill), SupplyRoll.of(20)];
    for (const roll of rolls) await withDice([[13, 20]], () => roll.evaluate());
    const [first, second, third] = (await reply(scratch, { rolls })).rolls;
    expectAll({
      CheckRoll: [first instanceof CheckRoll && first.outcome, "partial"],
      flavor: [(await check.render()).includes(t("SID.Outcome.partial")), true],
      OpposedRoll: [second instanceof OpposedRoll && second.options.label, "check"],
      SupplyRoll: [third instanceof SupplyRoll && third.isPossible && third.face, 13],
    });
  },

  async plainText(scratch) {
    const message = await rolledReply(scratch);
    const text = t("TYPES.ChatMessage.reply");
    expectAll({ content: [message.content, `<p>${text}</p>`], exported: [message.export().endsWith(text), true] });
  },

  async diceSoNice(scratch) {
    if (!diceSoNice()) throw new Skipped(t("SID.Diagnostics.noDiceSoNice"));
    const animates = new Map<string, boolean>();
    const stop = listen({
      diceSoNiceMessageProcessed: (id: string, { willTrigger3DRoll }: Interception) =>
        animates.set(id, willTrigger3DRoll),
    });
    const { id } = await rolledReply(scratch).finally(stop);
    expectAll({ willTrigger3DRoll: [animates.get(id), false] });
  },

  rollModes() {
    const readers = { public: [], gm: masterIds(), blind: masterIds(), self: [game.user.id] };
    for (const visibility of VISIBILITIES) {
      const data: { whisper?: string[]; blind?: boolean } = {};
      applyVisibility(data, visibility);
      const wanted = [readers[visibility].toSorted(), visibility === "blind"];
      expectAll({ [visibility]: [[data.whisper?.toSorted() ?? [], !!data.blind], wanted] });
    }
  },

  async playerRights(scratch) {
    const player = game.users.find((user) => !user.isGM);
    if (!player) throw new Skipped(t("SID.Diagnostics.noPlayer"));
    const area = await scratch.area();
    const message = await reply(scratch, { author: player.id });
    expectAll({
      seesArea: [area.testUserPermission(player, "LIMITED"), true],
      editsArea: [area.canUserModify(player, "update", {}), false],
      stampsOwnMessage: [message.canUserModify(player, "update", {}), true],
      claimsTerm: [player.canUserModify(player, "update", { flags: {} }), true],
    });
  },
};
