name: Test
on: [push, pull_request]
permissions:
  contents: read
jobs:
  test:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - id: newest
        uses: actions/setup-python@v7
        with:
          python-version: "3.x"
          check-latest: true
      - uses: actions/setup-python@v7
        with:
          python-version: "3.11"
      - run: bash .ci/run
        env:
          NEWEST_PYTHON: ${{ steps.newest.outputs.python-path }}
