# handover check examples/site --contract examples/site.contract.yaml
kind: app
scenarios:
  - name: A search narrows the shelves
    steps:
      - expectCount: { role: listitem }
        is: 3
      - fill: Search
        with: chard
      - expect: Rainbow chard
      - expectNo: Runner bean
  - name: The opening hours are one click away
    steps:
      - click: Visit
      - expect: { role: listitem, text: "Saturday 10:00 to 14:00" }
