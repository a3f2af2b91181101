brief: |
  Wall panel for the mammoth skeleton in our children's gallery, ages 6 to 9. Have the mammoth tell it herself, first person. Cover what she ate, how she kept warm, and that she was found in a gravel pit in 1974. Use the word "tusks" at least twice, and finish with a question for the kids. No more than 150 words, and nothing about hunting.
good: |
  # Meet the Mammoth!

  Hello down there! I am a woolly mammoth. I lived in the Ice Age, long before anyone built this town.

  I was always hungry. I munched grass and little plants nearly all day, pulling them up with my trunk. When snow hid my dinner, I swept it away with my long, curly tusks.

  Brrr, it was cold! Luckily, I had a shaggy coat and a thick layer of fat. My tiny ears helped me keep the heat in, too.

  My bones lay under the ground for thousands of years. Then, in 1974, people found me in a gravel pit. What a surprise they had!

  Now stretch your arms out wide. Can you make them as long as my tusks?
dropped:
  ask: The text must be spoken by the mammoth in the first person.
  kind: style
  text: |
    # Meet the Mammoth!

    Look up! This is a woolly mammoth. She lived in the Ice Age, long before anyone built this town.

    She was always hungry. She munched grass and little plants nearly all day, pulling them up with her trunk. When snow hid her dinner, she swept it away with her long, curly tusks.

    Brrr, it was cold! Luckily, she had a shaggy coat and a thick layer of fat. Her tiny ears helped her keep the heat in, too.

    Her bones lay under the ground for thousands of years. Then, in 1974, people found her in a gravel pit. What a surprise they had!

    Now stretch your arms out wide. Can you make them as long as her tusks?
