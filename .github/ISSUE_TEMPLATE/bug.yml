name: Bug report
description: A wrong card, payout or figure, or anything else that does not work.
labels: [bug]
body:
  - type: textarea
    id: what
    attributes:
      label: What happened, and what did you expect?
      placeholder: In round 12, Banker stood on 5. I expected a third card.
    validations:
      required: true
  - type: textarea
    id: record
    attributes:
      label: The record
      description: >-
        With it we can replay your game card for card. Press Save record, open the .bacc file in a text editor and
        paste it here. It holds cards and play money, and nothing about you. For an embedded table, paste its HTML;
        for the command line, the command and the file that it read. Write "none" if no game had started.
      render: text
    validations:
      required: true
  - type: dropdown
    id: where
    attributes:
      label: Where?
      options:
        - The table in a browser
        - A table embedded in a page
        - The desktop table
        - The command line
        - The engine, as a library
    validations:
      required: true
  - type: input
    id: system
    attributes:
      label: Version, browser and device
      placeholder: 1.2.3, Firefox 140, Android phone
