# A tag such as v1.0.0 releases the three editions: the downloads, the one file and the site.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  download:
    strategy:
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest, macos-15-intel]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 24
      - run: npm ci
      - run: npm run package
      - uses: actions/upload-artifact@v4
        with:
          name: edition-${{ matrix.os }}
          path: release/*.zip
          if-no-files-found: error

  file-and-site:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 24
      - run: npm ci
      - run: node dist/cli.cjs export site site
      - uses: actions/upload-artifact@v4
        with:
          name: edition-file
          path: dist/ludoteca.html
          if-no-files-found: error
      - uses: actions/upload-pages-artifact@v4
        with:
          path: site

  release:
    needs: [download, file-and-site]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          pattern: edition-*
          merge-multiple: true
          path: editions
      - run: gh release create "$GITHUB_REF_NAME" editions/* --verify-tag --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}

  site:
    needs: release
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v4
