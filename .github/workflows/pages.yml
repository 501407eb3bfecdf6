# Save as .github/workflows/pages.yml in the repository that holds your scorpion.toml.
name: Publish the game

on:
  push:
    branches: [main]
  workflow_dispatch:

env:
  # What pip installs: Scorpion's git URL, or "." if this repository is a copy of Scorpion.
  SCORPION: git+https://github.com/OWNER/REPOSITORY.git
  CONFIG: scorpion.toml

permissions:
  contents: read

concurrency:
  group: pages

jobs:
  build:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.13"
      - run: pip install "$SCORPION"
      - run: scorpion export _site --config "$CONFIG"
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
