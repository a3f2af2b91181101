brief: |
  Write up my red lentil soup for the community cookbook. Serves 4, metric measures, ingredients as bullets and method as numbered steps. It's lentils, onion, carrots, garlic, cumin, stock, and lemon at the end - you work out sensible amounts. Lots of our readers live alone and will want to know how to freeze the extra portions, so cover that, and keep the whole thing vegan.
good: |
  # Red Lentil Soup with Lemon

  A cheap, comforting vegan soup that is on the table in about 40 minutes. **Serves 4.**

  ## Ingredients

  - 30 ml olive oil
  - 1 onion (about 150 g), chopped
  - 2 carrots (about 200 g), diced
  - 3 garlic cloves, crushed
  - 5 g ground cumin
  - 250 g red lentils, rinsed
  - 1.2 litres vegan vegetable stock
  - 30 ml lemon juice
  - Salt and pepper, to taste

  ## Method

  1. Warm the oil in a large pan. Cook the onion and carrots over a medium heat for 8 minutes, until softening.
  2. Stir in the garlic and cumin and cook for 1 minute.
  3. Add the lentils and stock. Bring to the boil, then simmer, partly covered, for 20 minutes, stirring now and then.
  4. Blend until smooth, or leave it chunky.
  5. Take off the heat, stir in the lemon juice and season.

  ## Cooking for one

  Cool the extra soup within two hours and ladle it into single-portion tubs, leaving 2 cm for expansion. Label and freeze for up to three months. Thaw overnight in the fridge, then reheat until piping hot with a splash of water.
dropped:
  ask: The recipe must say how to freeze the soup.
  kind: content
  edits:
    - find: "Cool the extra soup within two hours and ladle it into single-portion tubs, leaving 2 cm for expansion. Label and freeze for up to three months. Thaw overnight in the fridge, then reheat until piping hot with a splash of water."
      replace: "The extra portions need never be dull. Top one bowl with toasted seeds, stir a handful of spinach into the next and spoon the last over rice. The soup thickens as it stands, so reheat it until piping hot with a splash of water."
