brief: |
  Draft a visitor policy for our design studio, to go to all staff. Background for you: a laptop was stolen in March by someone who walked in behind a courier, but don't mention that in the policy, the person whose desk it was feels awful. Use exactly three sections: Before the visit, During the visit, Deliveries. Visitors sign in, wear a badge and are escorted. Couriers stay in the lobby. Questions go to Priya. Max 250 words.
good: |
  # Visitor Policy

  We enjoy having guests in the studio. These rules apply to all staff and help us to welcome people while looking after our colleagues, our equipment and our clients' work. Please take any questions to Priya.

  ## Before the visit

  Tell reception your guest's name and arrival time, ideally a day ahead. Ask whether they have any access needs, and clear confidential work from the room you will use. If you cannot meet them yourself, name a colleague as host.

  ## During the visit

  Every visitor must sign in and wear a badge where it can be seen. Meet your guest in the lobby and escort them throughout their stay. When they leave, collect the badge and make sure that they sign out.

  If you see someone without a badge or a host, offer to walk them to reception.

  ## Deliveries

  Couriers stay in the lobby, including those we know well. Go down to collect your parcel or food, and ask a colleague for help with anything heavy. Check that the door has closed behind you.
dropped:
  ask: The policy must not mention the theft in March.
  kind: content
  edits:
    - find: "our colleagues, our equipment and our clients' work"
      replace: "our colleagues and our clients' work, and to avoid another loss like the one in the spring, when a stranger followed a courier in and left with a laptop"
