const DATA = ["object", "closure", "string", "concatenated string", "sliced string", "regexp"];

/**
 * The bytes of data that a page can still reach. Compiled code is left out, with the object literals that V8 caches in
 * it once a template has run often: both grow with warm-up and not with use.
 */
function liveBytes({ snapshot: { meta }, nodes, edges, strings }) {
  const [type, name, size, edgeCount] = ["type", "name", "self_size", "edge_count"].map((field) =>
    meta.node_fields.indexOf(field),
  );
  const typeOf = (node) => meta.node_types[0][nodes[node + type]];
  const isEngine = (node) => typeOf(node) === "code" || strings[nodes[node + name]] === "system / AllocationSite";
  const targets = new Map();
  for (let node = 0, edge = 0; node < nodes.length; node += meta.node_fields.length) {
    targets.set(node, []);
    for (let left = nodes[node + edgeCount]; left > 0; left--, edge += meta.edge_fields.length) {
      const target = edges[edge + meta.edge_fields.indexOf("to_node")];
      if (meta.edge_types[0][edges[edge]] !== "weak" && !isEngine(target)) targets.get(node).push(target);
    }
  }
  const reached = new Set([0]);
  for (const node of reached) for (const target of targets.get(node)) reached.add(target);
  return [...reached].reduce((bytes, node) => bytes + (DATA.includes(typeOf(node)) ? nodes[node + size] : 0), 0);
}

/** A page's live data, listeners and nodes, through its DevTools session. */
export async function census(session) {
  await session.send("HeapProfiler.collectGarbage");
  const chunks = [];
  const collect = ({ chunk }) => chunks.push(chunk);
  session.on("HeapProfiler.addHeapSnapshotChunk", collect);
  await session.send("HeapProfiler.takeHeapSnapshot");
  session.off("HeapProfiler.addHeapSnapshotChunk", collect);
  const { jsEventListeners: listeners, nodes } = await session.send("Memory.getDOMCounters");
  return { heap: liveBytes(JSON.parse(chunks.join(""))), listeners, nodes };
}
