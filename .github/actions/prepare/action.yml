name: Prepare
description: Gives a Debian container what scripts/setup needs to install the rest, and restores its cache.

runs:
  using: composite
  steps:
    - uses: mamba-org/setup-micromamba@v3
      with:
        init-shell: none
        generate-run-shell: false
    - uses: actions/cache@v5
      with:
        path: ~/.cache/natural-nine
        key: tools-${{ github.job }}-${{ hashFiles('scripts/setup', 'scripts/lib/*') }}
    # The checkout belongs to the runner's user, and the container runs as root.
    - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      shell: bash
