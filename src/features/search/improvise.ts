import { requireMaster } from "../../data";
import { answered, placeAt, type Point, Refusal, serialize, t, viewCentre } from "../../foundry";
import { LADDER } from "../../rules";

/** A fixed id finds the folder again after the Master has renamed it. */
const FOLDER_ID = "sidImprovised000";

function nextName(): string {
  const taken = new Set(game.actors.map((actor) => actor.name));
  let number = 1;
  while (taken.has(t("SID.Palette.name", { number }))) number++;
  return t("SID.Palette.name", { number });
}

/** The first free square from a point, going right. */
function freeSquare(scene: Scene.Implementation, point: Point) {
  // While a token moves, only its source says where it is going.
  const isTaken = ({ x, y }: Point) => scene.tokens.some(({ _source }) => _source.x === x && _source.y === y);
  while (isTaken(placeAt(point))) point.x += scene.grid.size;
  return placeAt(point);
}

/** Makes a new area, and puts its token where it was dropped, or else in the middle of the view. */
export function placeArea(die: number | null, dropped?: Point): Promise<void> {
  const { scene } = canvas;
  const centre = viewCentre();
  if (!scene) throw new Refusal("noScene");
  requireMaster();
  if (die !== null && !LADDER.includes(die)) throw new Refusal("forged");
  return serialize("improvise", async () => {
    if (!game.folders.has(FOLDER_ID)) {
      await answered(Folder.create({ _id: FOLDER_ID, name: t("SID.Palette.folder"), type: "Actor" }, { keepId: true }));
    }
    const data = { name: nextName(), type: "area", folder: FOLDER_ID, system: { die } } as const;
    const area = await answered(Actor.implementation.create(data));
    if (!area) return;
    const square = dropped ? placeAt(dropped) : freeSquare(scene, centre);
    const token = await area.getTokenDocument(square, { parent: scene });
    await answered(scene.createEmbeddedDocuments("Token", [token.toObject()]));
  });
}
