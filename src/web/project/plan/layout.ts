type Node = { key: string; dependsOn: string[] };

/** Puts each task one column after the last that it waits for. */
export function layOut<Task extends Node>(tasks: Task[]): { task: Task; column: number; row: number }[] {
  const columns = new Map<string, number>();
  const columnOf = (key: string): number => {
    const known = columns.get(key);
    if (known !== undefined) return known;
    columns.set(key, 0);
    const before = tasks.find((task) => task.key === key)?.dependsOn ?? [];
    const column = Math.max(-1, ...before.map(columnOf)) + 1;
    columns.set(key, column);
    return column;
  };
  return tasks.map((task, index) => {
    const column = columnOf(task.key);
    return { task, column, row: tasks.slice(0, index).filter(({ key }) => columnOf(key) === column).length };
  });
}
