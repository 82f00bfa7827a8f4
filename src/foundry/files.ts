// Files that the system stores in the world's own folder, which an update of the system leaves alone.

import { SYSTEM_ID } from "./system";

/** Why a file was not stored. */
export type UploadFailure = "noPermission" | "refused";

/**
 * A hosting service replaces the file picker, and answers with a path of its own. A refusal is falsy, or has no path.
 */
type UploadAnswer = { path?: unknown } | false | undefined;

async function send(folder: string, file: File): Promise<UploadAnswer> {
  const picker = foundry.applications.apps.FilePicker.implementation;
  try {
    await picker.createDirectory("data", folder);
  } catch {
    // This rejects when the folder is there already. Any other fault makes the upload fail too.
  }
  return (await picker.upload("data", folder, file, {}, { notify: false })) as UploadAnswer;
}

/** Stores a picture under a new name, since textures are cached by their path. */
export async function uploadSvg(stem: string, svg: string): Promise<{ path: string } | { failure: UploadFailure }> {
  if (!game.user.can("FILES_UPLOAD")) return { failure: "noPermission" };
  const file = new File([svg], `${stem}-${foundry.utils.randomID()}.svg`, { type: "image/svg+xml" });
  const answer = await send(`worlds/${game.world.id}/${SYSTEM_ID}`, file).catch((error: unknown) => {
    console.warn(error);
    return undefined;
  });
  return answer && typeof answer.path === "string" ? { path: answer.path } : { failure: "refused" };
}
