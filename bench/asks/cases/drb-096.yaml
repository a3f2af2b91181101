source: research.jsonl
good: |
  # Product Development Trends in the Smart Home Industry

  ## Summary

  The first generation of smart home products put switches on phones. The next must save effort, money or worry without constant supervision. This report considers the forces changing product development and the obstacles that manufacturers face. Its judgments are qualitative and look about five years ahead.

  ## Interoperability becomes the baseline

  Buyers have long had to check whether each purchase would work with the last. Common standards such as Matter, together with Thread networking, are lowering that barrier. Support remains uneven, and advanced functions often still require the maker's own app. Even so, basic compatibility is becoming an expectation. Manufacturers will have to compete on reliability and design as their ability to lock customers in weakens.

  ## Intelligence moves closer to the household

  Cheaper processors allow more computation to take place inside the home. This shortens response times, lowers cloud costs and keeps essential functions working during an outage. At the same time, language models are making setup less technical. The development challenge is predictability: people forgive a poor song choice much more readily than a mistake that affects their safety.

  ## Energy gives buyers a financial reason

  Electrification and time-varying tariffs make it matter when a household uses power. This shifts the sales argument from novelty toward measurable savings. It also brings utilities and installers into the market as distribution partners. The opportunity differs greatly by region, because prices, housing and incentives differ. Suppliers will need to prove their claims in occupied homes, where comfort and habit often defeat the savings predicted in a laboratory.

  ## Demographics widen the audience

  Populations are aging, more people live alone and many younger households rent. These groups have little patience for complex installation. Development teams will need to study several users at once, including relatives, guests and landlords, whose interests do not always coincide.

  ## Trust and business models

  Privacy failures and abandoned services have made customers cautious. Regulators in Britain and the European Union are also raising security requirements for connected goods. Long-term software support is therefore becoming a cost that must be planned from the start. Subscriptions can fund it, but customers resent paying monthly for something they believed they had already bought.

  ## Risks

  Adoption could be slower than suppliers hope. Household equipment is replaced infrequently, installation skills are scarce, and price competition quickly erodes margins. Large platforms may also capture the customer relationship, leaving hardware makers with the support costs and little recurring revenue.

  ## Conclusion

  Five kinds of product are most likely to shape the industry:

  1. **Home energy managers** that coordinate solar panels, batteries, heat pumps and car chargers around electricity prices.
  2. **Hubs with on-device voice assistants** that control several brands and work offline.
  3. **Radar presence and fall sensors** that support independent living without cameras.
  4. **Retrofit locks and locally recording video doorbells** that need neither rewiring nor a subscription.
  5. **Self-maintaining cleaning and mowing robots** that navigate clutter with little help.

  Energy managers have the strongest case, because their benefit appears on a bill. Fall sensors may have the greatest social value, provided that false alarms can be kept low.
dropped:
  ask: The report must conclude by naming specific product types or product features expected to be major trends.
  kind: content
  edits:
    - find: "Five kinds of product are most likely to shape the industry:\n\n1. **Home energy managers** that coordinate solar panels, batteries, heat pumps and car chargers around electricity prices.\n2. **Hubs with on-device voice assistants** that control several brands and work offline.\n3. **Radar presence and fall sensors** that support independent living without cameras.\n4. **Retrofit locks and locally recording video doorbells** that need neither rewiring nor a subscription.\n5. **Self-maintaining cleaning and mowing robots** that navigate clutter with little help.\n\nEnergy managers have the strongest case, because their benefit appears on a bill. Fall sensors may have the greatest social value, provided that false alarms can be kept low."
      replace: "The industry is entering a more mature and more demanding phase. The forces described above will reinforce one another, and their effects will be felt at different speeds in different markets. No single company is likely to control the outcome.\n\nManufacturers should therefore stay close to their customers, choose partners carefully and review their plans often. They should budget for the whole life of what they sell and be ready to change course as regulation develops. Those that pair technical ambition with patient execution will be best placed to shape the major trends of the coming decade, and to earn a lasting place in the home."
