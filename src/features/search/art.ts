import { areaAt, type AreaModel, dieArt, followsDie } from "../../data";
import { type Actorish, type Data, together } from "../../foundry";
import { enqueue, updateDocument } from "../../referee";

/** Has the referee write the pictures that do not show an area's die, as `[document, changes]`. */
function enqueueArt({ parent }: AreaModel, queue: string, behind: (area: AreaModel) => [Actorish, Data][]): void {
  const updates = () => [areaAt(parent.uuid) ?? []].flat().flatMap(behind);
  const run = () => together(updates().map((update) => updateDocument(...update)));
  enqueue({ id: `art ${queue}`, queues: [queue], actors: [parent], isDone: () => !updates().length, run });
}

const isBehind = (src: string | null | undefined, area: AreaModel) => followsDie(src) && src !== dieArt(area);

/** Makes an area's portrait and tokens show its die, whatever changed it. */
export function reconcileArt(model: AreaModel): void {
  const { uuid } = model.parent;
  enqueueArt(model, uuid, (area) => (isBehind(area.parent.img, area) ? [[area.parent, area.artFor(area)]] : []));
  // In a queue of its own, so that the tokens change while the card is stamped, and not after.
  enqueueArt(model, `tokens ${uuid}`, (area) => {
    const tokens = area.tokens.filter(({ _source }) => isBehind(_source.texture.src, area));
    return tokens.map((token) => [token, { texture: { src: dieArt(area) } }]);
  });
}
