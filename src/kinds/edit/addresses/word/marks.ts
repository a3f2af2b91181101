/** Comments are numbered apart from tracked changes, so theirs is not the bare id. */
export const markOfComment = (id: string) => `comment ${id}`;
