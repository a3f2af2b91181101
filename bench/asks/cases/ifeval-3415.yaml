source: length.jsonl
good: |
  # FOR SALE: [Brand] Dog Cage

  **Safe, sturdy and ready for a new best friend**

  Unfortunately, our puppy kept growing and his cage did not. His loss is your dog's gain!

  - **Size:** [length] × [width] × [height]
  - **Suits:** dogs up to [weight]
  - **Condition:** [new / like new / used]
  - **Features:** strong steel frame, secure latches and a washable tray
  - **Storage:** folds flat for the car or closet

  It is ideal for house training, travel or a quiet afternoon nap. Unfortunately, the adorable dog in the photograph is not included.

  **Price: [amount] or best offer**

  We are unfortunately unable to deliver, but will gladly help you load it in [town or neighborhood].

  **Call [name] on [phone number] before [date].** Only one available!
dropped:
  ask: The word "unfortunately" must appear three to five times.
  kind: keyword
  edits:
    - find: "Unfortunately, the adorable dog"
      replace: "The adorable dog"
