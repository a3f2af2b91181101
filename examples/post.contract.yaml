# handover check examples/post.md --contract examples/post.contract.yaml      is accepted
# handover check examples/draft.md --contract examples/post.contract.yaml     is not
kind: document
path: post.md
length: { min: 150, max: 300 }
headings: [Keep changes small, Review before you write]
frontmatter: [title]
terms: [pull request]
