import { areaAt, type AreaModel, dieArt, followsDie } from "../../data";
import { type Actorish, type Data, together } from "../../foundry";
import { enqueue, updateDocument } from "../../referee";

type Update = [document: Actorish, changes: Data];

/** Has the writer update the pictures that do not show an area's die. `behind` lists those updates. */
function enqueueArt({ parent }: AreaModel, queue: string, behind: (area: AreaModel) => Update[]): void {
  function updates(): Update[] {
    const area = areaAt(parent.uuid);
    return area ? behind(area) : [];
  }
  const run = () => together(updates().map(([document, changes]) => updateDocument(document, changes)));
  enqueue({ id: `art ${queue}`, queues: [queue], actors: [parent], isDone: () => !updates().length, run });
}

const isBehind = (src: string | null | undefined, area: AreaModel) => followsDie(src) && src !== dieArt(area);

/** Makes an area's portrait and tokens show its die, whatever changed it. */
export function reconcileArt(model: AreaModel): void {
  const { uuid } = model.parent;
  enqueueArt(model, uuid, (area) => (isBehind(area.parent.img, area) ? [[area.parent, area.artFor(area)]] : []));
  // The tokens have a queue of their own, so that they change while the card is stamped, and not after.
  enqueueArt(model, `tokens ${uuid}`, (area) => {
    const tokens = area.tokens.filter(({ _source }) => isBehind(_source.texture.src, area));
    return tokens.map((token) => [token, { texture: { src: dieArt(area) } }]);
  });
}
