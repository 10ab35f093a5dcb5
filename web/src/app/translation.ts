/**
 * Keeps text live in a page that the browser translates. A translator puts elements of its own in the place of text
 * nodes, and Preact goes on writing to the nodes that were taken out. So a write puts an element's own nodes back, and
 * the translator then starts on the new words.
 */
export function keepTranslatedTextLive(root: Element): void {
  type Swap = { text: Text; standIns: ChildNode[] };
  const swapsBeside = new WeakMap<Node, Swap[]>();
  const swapsIn = new WeakMap<Node, Swap[]>();

  const writes = new MutationObserver((records) => {
    for (const { target } of records) {
      for (const { text, standIns } of swapsBeside.get(target)?.splice(0) ?? []) {
        standIns[0]?.before(text);
        for (const standIn of standIns) standIn.remove();
      }
    }
  });

  new MutationObserver((records) => {
    for (const { target, addedNodes, removedNodes, previousSibling, nextSibling } of records) {
      const [text] = removedNodes;
      if (!(text instanceof Text) || text.isConnected) continue;
      const swaps = swapsIn.get(target) ?? [];
      const isNew = (node: Node | null) =>
        node?.nodeName === "FONT" && !swaps.some(({ standIns }) => standIns.includes(node as ChildNode));
      const standIns =
        addedNodes.length > 0 ? [...addedNodes] : [previousSibling, nextSibling].filter(isNew).slice(0, 1);
      if (standIns.length === 0) continue;
      swaps.push({ text, standIns: standIns as ChildNode[] });
      swapsIn.set(target, swaps);
      swapsBeside.set(text, swaps);
      writes.observe(text, { characterData: true });
    }
  }).observe(root, { childList: true, subtree: true });
}
