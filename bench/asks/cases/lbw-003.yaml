source: length.jsonl
good: |
  # The Meaning of the Sun

  In astrology, the Sun represents your core identity: the conscious self, the will to live and the person you are growing into. Just as the planets circle it in the sky, the rest of the birth chart is organized around it.

  Its position in the zodiac when you were born gives your Sun sign, which describes how you express yourself. Its house shows the area of life where you most want to shine, while its aspects to other planets suggest what helps or hinders you.

  The Sun rules Leo and is exalted in Aries. It is associated with creativity, leadership, vitality and father figures. Well placed, it is said to bring warmth, confidence and generosity. Under strain, it can show as pride or a constant need for approval.

  Where the Moon reflects your instinctive needs, the Sun points to your purpose, inviting you to become fully yourself.
dropped:
  ask: The description must give the Sun's meaning in astrology.
  kind: content
  text: |
    # The Meaning of the Sun

    Few things in the sky mean as much to us as the Sun. It is the center of our system, the source of our warmth and the steady presence around which all the planets are organized.

    Its apparent journey across the heavens gives us our days, while the tilt of the Earth toward it gives us our seasons. Early farmers watched its rising points to decide when to sow, and builders aligned great monuments with the solstices.

    The Sun is a star, made mostly of hydrogen and helium. Deep in its core, fusion releases the energy that eventually reaches us as light. That light feeds plants, drives the weather and sets the rhythm of our sleep. In excess, it can also scorch and burn.

    Where the Moon merely reflects, the Sun shines by its own power, making life on our planet possible with every dawn.
