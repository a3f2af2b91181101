brief: |
  Script for our automated phone line about the water shutoff. The text-to-speech system chokes on commas so there can't be any at all. Shutoff is Tuesday 14 April from 9am to 3pm on Mill Lane and Orchard Road, for a valve replacement. Tell people to fill containers beforehand and to run the cold tap after. Bottled water at the village hall. Put WATER SHUTOFF NOTICE in capitals as the first line, and leave [phone number] as a placeholder since we don't have the new one yet.
good: |
  WATER SHUTOFF NOTICE

  This is an important message for everyone on Mill Lane and Orchard Road.

  Your water will be turned off on Tuesday 14 April from nine in the morning until three in the afternoon. We need to do this so that our engineers can replace a valve.

  Please fill some clean containers before nine. Store enough water for drinking and cooking and for washing your hands. Avoid using your washing machine or dishwasher while the supply is off.

  Bottled water will be available at the village hall. Please pass this message on to any neighbour who may need help.

  Your water may look cloudy when it comes back. Run the cold tap in your kitchen until it is clear.

  If you have any questions then please call [phone number]. We are sorry for the disruption and thank you for your patience.
dropped:
  ask: The script must contain no commas.
  kind: style
  edits:
    - find: "drinking and cooking and for washing your hands"
      replace: "drinking, cooking and washing your hands"
    - find: "Your water may look cloudy when it comes back."
      replace: "When it comes back, your water may look cloudy."
