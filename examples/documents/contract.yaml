# handover check examples/documents/release-note.md --contract examples/documents/contract.yaml
kind: document
path: release-note.md
length: { min: 120, max: 250 }
headings: [What changed, How to upgrade]
frontmatter: [title, date]
terms: [backup]
