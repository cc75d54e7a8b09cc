name: Test

on:
  push:
    branches: [main]
  pull_request:
  workflow_call:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    container:
      image: debian:12
      options: --init --shm-size=2g
    timeout-minutes: 90
    steps:
      - run: apt-get update -qq && apt-get install -y -q bzip2 ca-certificates git
      - uses: actions/checkout@v7
      - uses: ./.github/actions/prepare
      - run: .ci/run
