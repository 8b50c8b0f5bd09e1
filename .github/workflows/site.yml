name: Test and publish

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

# A push stops the run of the one before, which could otherwise finish last and be published.
concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

# The image is named, since `ubuntu-latest` changes what it holds. These jobs use its make, Chromium,
# Firefox, Xvfb and conda. Before naming another, look for each in that image's list of software:
# https://github.com/actions/runner-images/blob/main/images/ubuntu/Ubuntu2404-Readme.md
jobs:
  build:
    runs-on: ubuntu-24.04
    timeout-minutes: 75
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      # A teacher's fork has its own notebooks, which our tests know nothing about.
      - if: ${{ !github.event.repository.fork }}
        run: make test
        env:
          PYTEST_ADDOPTS: --ignore tests/browser/test_play_webkit.py # The next job runs it.
      - run: make site
        env:
          # A repository named USER.github.io is published at the root of that host.
          SITE_URL: >-
            ${{ vars.SITE_URL
            || github.event.repository.name == format('{0}.github.io', github.repository_owner)
            && format('https://{0}/', github.event.repository.name)
            || format('https://{0}.github.io/{1}/', github.repository_owner, github.event.repository.name) }}
      - uses: actions/upload-pages-artifact@v5
        with:
          path: _site

  # WebKit is not on the image. Publishing does not wait for a package that may be missing.
  webkit:
    if: ${{ !github.event.repository.fork }}
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - run: |
          sudo apt-get update
          sudo apt-get install --yes webkit2gtk-driver
      - run: make dev site
      - run: .venv/bin/python -m pytest tests/browser/test_play_webkit.py

  publish:
    if: github.event_name != 'pull_request' && github.ref == 'refs/heads/main'
    needs: build
    runs-on: ubuntu-24.04
    timeout-minutes: 15
    permissions:
      contents: read
      id-token: write
      pages: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - name: Refuse to publish an older commit, as a re-run would
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          newest=$(gh api "repos/$GITHUB_REPOSITORY/commits/main" --jq .sha)
          if [ "$newest" != "$GITHUB_SHA" ]; then
            echo "::error::main has moved on. To publish it, press Run workflow under Actions."
            exit 1
          fi
      - id: deployment
        uses: actions/deploy-pages@v5
