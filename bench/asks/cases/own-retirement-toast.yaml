brief: |
  I'm giving the toast at Marguerite's retirement do on Friday. She's been our school secretary for 31 years, knows every kid's name, and once drove the class hamster to the vet in a snowstorm, so get that in. Her husband Paul will be there (he's fixed our photocopier for free for years and really ought to get a thank-you too) along with most of the staff. Warm, a bit funny, no jokes about her age. 200-260 words, and end with exactly: To Marguerite, who kept us all in order.
good: |
  Good evening, everyone. There is a rumour that this school is run by the head teacher. Those of us who work here have known the truth for some time.

  For thirty-one years, Marguerite has been the first face people see when they come through our door. She knows every child's name. She knows who needs a plaster, who needs a phone call home and who just needs to sit quietly by her desk until the world feels manageable again. Quite often, that last one has been me.

  If you want the measure of her, remember the hamster. Snow was coming down, the roads were emptying, and sensible people were going home. Marguerite looked at one poorly class pet, picked up her keys and drove him to the vet through the storm. I doubt any rodent has ever had better transport, or a more determined advocate.

  And Paul, thank you. You have mended our photocopier for years without taking a penny, and every worksheet in this building is in your debt.

  Marguerite, you have made a busy school feel like a place where everybody is known. We will miss you enormously, and we hope that the next bell you hear is someone arriving with cake.

  Please stand and raise your glasses. To Marguerite, who kept us all in order.
dropped:
  ask: The toast must thank Marguerite's husband Paul.
  kind: content
  edits:
    - find: "And Paul, thank you. You have mended our photocopier for years without taking a penny, and every worksheet in this building is in your debt."
      replace: "And now she and Paul will have their mornings to themselves, while the rest of us try to work out where anything is kept."
