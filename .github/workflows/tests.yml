name: Tests

on:
  push:
  pull_request:

permissions:
  contents: read

jobs:
  linux:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    # tests/run names Debian's packages, and its namespaces need privileges.
    container:
      image: node:22-bookworm
      options: --privileged
    steps:
      - uses: actions/checkout@v4
      - run: apt-get update -qq && apt-get install -y -qq python3-venv
      - uses: mamba-org/setup-micromamba@v2
        with:
          micromamba-binary-path: /usr/local/bin/micromamba
          init-shell: none
      - run: tests/run

  others:
    strategy:
      fail-fast: false
      matrix:
        python: ["3.11", "3.14"]
        os: [windows-latest, macos-latest]
        include:
          - os: windows-latest
            tests: tests/windows tests/editing/shorthand/test_rules.py tests/editing/test_indent.py
          - os: macos-latest
            tests: tests/runs --ignore=tests/runs/scores/test_page.py tests/problem tests/server tests/bundle tests/editing/shorthand tests/process
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v4
      # The tests need PyPy, and a real GCC as g++. The runner's g++ is clang, and its GCC has a version in its name.
      - if: runner.os == 'macOS'
        run: |
          brew install pypy3
          mkdir "$RUNNER_TEMP/gcc"
          for name in gcc g++; do
            ln -s "$(find "$(brew --prefix)/bin" -name "$name-[0-9]*" | sort -V | tail -n 1)" "$RUNNER_TEMP/gcc/$name"
          done
          echo "$RUNNER_TEMP/gcc" >> "$GITHUB_PATH"
      - uses: actions/setup-python@v5
        with:
          python-version: ${{ matrix.python }}
      - run: python -m pip install ".[dev]"
      - run: kyopro doctor
      - run: python -X utf8 -m pytest -q ${{ matrix.tests }}
