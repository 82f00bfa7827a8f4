// Core turns a token to face its movement unless it is locked, and format 2 locked only areas and ready-made actors.

import { answered, SYSTEM_ID } from "../../foundry";

interface Look {
  lockRotation: boolean;
  texture: { src?: string | null };
}

/** A portrait or one of our pictures is never meant to turn. Other art may be drawn from above, and is left alone. */
function needsLock({ lockRotation, texture }: Look, actor: Actor.Implementation | null | undefined): boolean {
  const { src } = texture;
  return !lockRotation && !!src && (src === actor?.img || src.startsWith(`systems/${SYSTEM_ID}/`));
}

export async function lockPortraits(): Promise<void> {
  const actors = game.actors.filter((actor) => needsLock(actor.prototypeToken, actor));
  const prototypes = actors.map(({ id }) => ({ _id: id, prototypeToken: { lockRotation: true } }));
  if (prototypes.length) await answered(Actor.implementation.updateDocuments(prototypes));

  for (const scene of game.scenes) {
    const tokens = scene.tokens.filter((token) => needsLock(token, token.actor));
    const locks = tokens.map(({ id }) => ({ _id: id, lockRotation: true }));
    if (locks.length) await answered(scene.updateEmbeddedDocuments("Token", locks));
  }
}
