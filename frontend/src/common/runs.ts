/** The first and last index of each unbroken run of things that pass a test. */
export function runs<Thing>(things: readonly Thing[], passes: (thing: Thing) => boolean): [number, number][] {
  const found: [number, number][] = [];
  things.forEach((thing, index) => {
    if (!passes(thing)) return;
    const last = found[found.length - 1];
    if (last?.[1] === index - 1) last[1] = index;
    else found.push([index, index]);
  });
  return found;
}
