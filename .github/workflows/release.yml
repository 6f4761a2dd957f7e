name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: write

jobs:
  release:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - uses: ./.github/actions/set-up
      - run: .ci/run
      - name: Build with this repository's addresses
        run: npm run build -- --github "$GITHUB_SERVER_URL/$GITHUB_REPOSITORY" --tag "$GITHUB_REF_NAME"
      - name: Publish
        run: gh release create "$GITHUB_REF_NAME" dist/module.json dist/heave-ho.zip --verify-tag --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
