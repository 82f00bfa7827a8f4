// One chat message as an element. Evidence: dnd5e's chat-message.mjs; Draw Steel's standard.mjs; foundryvtt issue 7909.
import { Hooks } from "../../core/hooks.js";
import { game } from "../../core/state.js";
import { escapeHTML } from "../../core/utils.js";
import { TextEditor } from "../apps/ux.js";
import { h, icon, parseHTML, say } from "../dom.js";

/** Rolls are drawn only when the content has no element of its own, or must be hidden. */
async function bodyOf(message) {
  const isPrivate = !message.isContentVisible;
  const content = await TextEditor.enrichHTML(message.content, {
    secrets: message.speakerActor?.isOwner ?? game.user.isGM,
  });
  if (!message.isRoll || (!isPrivate && parseHTML(content).children.length)) return content;
  return (await Promise.all(message.rolls.map((roll) => roll.render({ isPrivate, message })))).join("");
}

export async function renderMessage(message, { canDelete = game.user.isGM, ...rest } = {}) {
  if (message.system.renderHTML) {
    const element = await message.system.renderHTML({ canDelete, ...rest });
    Hooks.callAll("renderChatMessageHTML", message, element);
    return element;
  }
  const hidden = message.isRoll && !message.isContentVisible;
  const alias = hidden ? message.author?.name : message.alias;
  const flavor = hidden
    ? `${escapeHTML(alias)} ${say("ha tirato in segreto", "privately rolled some dice")}`
    : message.flavor;
  const whisperTo = message.whisper.map((id) => game.users.get(id)?.name).join(", ");
  const time = new Date(message._stats.createdTime ?? message.timestamp).toLocaleTimeString(game.i18n.lang, {
    timeStyle: "short",
  });
  const remove = {
    class: "message-delete",
    role: "button",
    "aria-label": say("Elimina", "Delete"),
    "data-action": "deleteMessage",
  };
  const header = h(
    "header",
    { class: "message-header flexrow" },
    h("h4", { class: "message-sender" }, alias),
    h(
      "span",
      { class: "message-metadata" },
      h("time", { class: "message-timestamp" }, time),
      canDelete && h("a", remove, icon("trash")),
    ),
    whisperTo && !hidden && h("span", { class: "whisper-to" }, `${say("A", "To")}: ${whisperTo}`),
    flavor && h("span", { class: "flavor-text" }, parseHTML(flavor)),
  );
  const classes = ["chat-message message flexcol", whisperTo && "whisper", message.blind && "blind"]
    .filter(Boolean)
    .join(" ");
  const content = h("div", { class: "message-content" }, parseHTML(await bodyOf(message)));
  const element = h("li", { class: classes, "data-message-id": message.id }, header, content);
  Hooks.callAll("renderChatMessageHTML", message, element, {
    message: message.toObject(false),
    alias,
    author: message.author,
    canDelete,
  });
  return element;
}
