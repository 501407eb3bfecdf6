# docs/hosting.md says how to turn this on.
name: Publish the game

on:
  push:
    branches: [main]
  workflow_dispatch:

env:
  # What pip installs: "." in a copy of Scorpion, and elsewhere git+ and Scorpion's URL.
  SCORPION: .
  # Without this file, the game keeps its own name and look.
  CONFIG: scorpion.toml

permissions:
  contents: read

concurrency:
  group: pages

jobs:
  build:
    if: github.event_name == 'workflow_dispatch' || github.event.repository.has_pages
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.13"
      - run: pip install "$SCORPION"
      - run: touch "$CONFIG"
      - run: scorpion export _site --config "$CONFIG"
      - run: scorpion export _site/game.html --config "$CONFIG"
      - uses: actions/upload-pages-artifact@v5

  deploy:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5
