source: research.jsonl
good: |
  # Borrowed Genes: Horizontal Transfer in Plants and Animals

  Genes normally pass from parent to offspring. In horizontal gene transfer (HGT), they cross between organisms by another route. Bacteria do this routinely, but genome sequencing has shown that complex organisms also carry borrowed DNA. Successful transfers are rare, yet some have opened entirely new ways of life.

  ## Cases in animals

  **Aphids** make their own carotenoid pigments with genes acquired from fungi. The pigments affect body color, and so influence which predators and parasites attack them.

  **The coffee berry borer** carries a bacterial gene for an enzyme that breaks down the main storage carbohydrate of coffee beans, its only food.

  **Bdelloid rotifers**, microscopic animals that survive drying out, owe an unusually large share of their genes to other kingdoms. Repeated breakage and repair of their DNA may help foreign fragments to enter.

  **Smelt** appear to have gained an antifreeze gene from herring, a rare case of useful transfer between vertebrates.

  ## Cases in plants

  **Sweet potato** contains DNA inserted long ago by Agrobacterium, making it a naturally transgenic crop, although the benefit is uncertain.

  **Ferns** acquired neochrome, a light receptor, from hornworts. It probably helped them to thrive in the shade of flowering forests.

  **Grasses** of the genus Alloteropsis have taken genes for efficient C4 photosynthesis from other grasses, shortening a long evolutionary path.

  **Parasitic plants** such as dodder and Rafflesia have gained many genes from their hosts, with which they share intimate tissue connections.

  ## How common is it?

  Far less common than in bacteria. To last, foreign DNA must enter a cell that contributes to the next generation, join a chromosome, work in its new setting and spread through the population. Each step is unlikely.

  Frequency also depends on what is counted. Transposable elements, which copy themselves around genomes, have jumped between species many times. Transfers of functional genes are much scarcer and unevenly spread, being concentrated in lineages with exposed reproductive cells or close partnerships with other organisms.

  Estimates need caution. Contaminated samples can imitate transfer, as can the loss of an ancient gene from related species. An early claim of massive transfer into tardigrades shrank drastically when cleaner genomes were assembled. Strong evidence combines a conflicting gene tree with proof that the gene sits among the host's own.

  ## Does it bring benefits?

  Sometimes, but HGT is probably not itself an adaptation. The transfer is an accident, and most arrivals decay or are removed by selection. The genes that we notice millions of years later are the survivors, which explains why so many look ingenious.

  Those survivors tend to do a self-contained job, such as digesting a food, neutralizing a poison or making a pigment. A single enzyme can be useful at once, whereas one part of an elaborate network cannot. Benefit has been tested experimentally in only some cases; in others it is inferred from the gene's activity and preservation.

  ## Evolutionary significance

  Ordinary mutation modifies what a lineage already has. Horizontal transfer can deliver a tool refined elsewhere over millions of years. Its importance therefore lies in the size of its occasional effects. The tree of life remains a good picture of complex organisms, but a few thin threads between its branches have changed where those branches grew.
dropped:
  ask: Plant examples must be treated as well as animal ones.
  kind: content
  edits:
    - find: "## Cases in plants\n\n**Sweet potato** contains DNA inserted long ago by Agrobacterium, making it a naturally transgenic crop, although the benefit is uncertain.\n\n**Ferns** acquired neochrome, a light receptor, from hornworts. It probably helped them to thrive in the shade of flowering forests.\n\n**Grasses** of the genus Alloteropsis have taken genes for efficient C4 photosynthesis from other grasses, shortening a long evolutionary path.\n\n**Parasitic plants** such as dodder and Rafflesia have gained many genes from their hosts, with which they share intimate tissue connections."
      replace: "## Further cases\n\n**Pill bugs** of some lineages carry a large piece of DNA from the bacterium Wolbachia, which now acts as a female-determining region.\n\n**Sea squirts** build their protective coats from cellulose, using an enzyme that an ancestor apparently obtained from bacteria.\n\n**Ticks** have repurposed a bacterial toxin gene as a defense against microbes that they meet while feeding on skin.\n\n**Mammals** use syncytins, genes captured from ancient retroviruses, to fuse the cells that form the outer layer of the placenta."
