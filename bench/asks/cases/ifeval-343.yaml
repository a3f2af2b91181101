source: length.jsonl
good: |
  # Hearthstone: Protect Your Family in an Evening

  Everyone means to put their affairs in order. Then they discover that it takes several appointments, a pile of unfamiliar paperwork and a lawyer's bill that can run into the thousands. So they put it off, and one day their grieving family is left to sort things out.

  ## Our solution

  Hearthstone creates living trusts online. You answer plain questions about what you own and whom you love. Our software drafts a revocable trust for your state, a licensed attorney reviews it, and we arrange the signing and notarization. You can do your part from the sofa, in about an hour.

  Then we handle the step that people most often miss. A trust only keeps assets out of probate if they have been moved into it, so we guide you through retitling your home and accounts, and we keep track until every item is done.

  ## The market

  An enormous amount of wealth will pass between generations over the next twenty years, much of it in ordinary family homes. The rich already have advisers. We serve the teacher with a mortgage, the couple with a new baby and the shop owner nearing retirement. They bank online and file their taxes online, and they expect this to be just as easy.

  ## How we make money

  We charge a flat $499 to set up a trust and $49 a year for updates. Marriages, births and house moves bring customers back. We will reach them through financial advisers, credit unions and employers, who meet people at exactly those moments.

  ## Why we will win

  Do-it-yourself sites leave customers alone with a blank form. Traditional firms offer guidance at a price that most families avoid. We combine professional review with the cost of software, and we stay until the job is finished.

  ## The ask

  We are raising $2 million to launch in three states, sign twenty distribution partners and serve our first five thousand families within eighteen months. Join us, and help make peace of mind something that every household can afford.
dropped:
  ask: The business being pitched must set up trusts over the internet.
  kind: content
  edits:
    - find: "creates living trusts online"
      replace: "keeps your vital records organized online"
    - find: "drafts a revocable trust for your state, a licensed attorney reviews it, and we arrange the signing and notarization"
      replace: "builds a secure inventory of your accounts and policies, a specialist checks it for gaps, and we store your scans in an encrypted vault"
    - find: "A trust only keeps assets out of probate if they have been moved into it, so we guide you through retitling your home and accounts"
      replace: "A record only helps if the right person can find it, so we guide you through giving your relatives emergency access"
    - find: "to set up a trust"
      replace: "to set up a vault"
