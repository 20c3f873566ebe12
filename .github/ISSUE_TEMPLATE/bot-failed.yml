name: The bot failed
description: A game ended with a failure that docs/troubleshooting.md does not get you past.
body:
  - type: markdown
    attributes:
      value: |
        A failed game leaves its files in `.failure/`. With the action, they are in the run's artifact `failure`. They may show that day's letters.
  - type: textarea
    id: report
    attributes:
      label: The report
      description: Paste all of `report.md`.
    validations:
      required: true
  - type: textarea
    id: page
    attributes:
      label: The picture and the page
      description: Drop the artifact's zip here, or a zip of `.failure/`. With `page.html`, a mend can be tried without the site.
  - type: textarea
    id: settings
    attributes:
      label: Your settings
      description: Paste the workflow's step, or the command that you ran. Leave out any token.
