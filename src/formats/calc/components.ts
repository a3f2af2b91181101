type Visit<Node> = { node: Node; order: number; lowest: number; open: boolean; rest: Iterator<Node> };

/**
 * Tarjan's strongly connected components, each after all that it leads to. It keeps its own stack, since a chain of
 * cells can be longer than the call stack.
 */
export function componentsOf<Node>(nodes: Iterable<Node>, next: (node: Node) => Iterable<Node>): Node[][] {
  const visits = new Map<Node, Visit<Node>>();
  const components: Node[][] = [];
  const open: Visit<Node>[] = [];
  const path: Visit<Node>[] = [];
  const enter = (node: Node) => {
    const visit = { node, order: visits.size, lowest: visits.size, open: true, rest: next(node)[Symbol.iterator]() };
    visits.set(node, visit);
    open.push(visit);
    path.push(visit);
  };
  for (const start of nodes) {
    if (!visits.has(start)) enter(start);
    for (let visit = path.at(-1); visit; visit = path.at(-1)) {
      const step = visit.rest.next();
      if (!step.done) {
        const known = visits.get(step.value);
        if (!known) enter(step.value);
        else if (known.open) visit.lowest = Math.min(visit.lowest, known.order);
        continue;
      }
      path.pop();
      const parent = path.at(-1);
      if (parent) parent.lowest = Math.min(parent.lowest, visit.lowest);
      if (visit.lowest < visit.order) continue;
      const members = open.splice(open.lastIndexOf(visit));
      for (const member of members) member.open = false;
      components.push(members.map(({ node }) => node));
    }
  }
  return components;
}
