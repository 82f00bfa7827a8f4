name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  ci:
    uses: ./.github/workflows/ci.yml

  publish:
    needs: ci
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 22
          cache: npm
      - run: npm ci --no-audit --no-fund
      - run: npm run package -- "$GITHUB_REF_NAME"
        env:
          SID_REPOSITORY: ${{ github.server_url }}/${{ github.repository }}
      # A tag such as v1.2.0-beta.1 is a pre-release, so the stable manifest's address keeps pointing at the last release.
      - run: |
          flags=(--verify-tag --generate-notes)
          if [[ "$GITHUB_REF_NAME" == *-* ]]; then flags+=(--prerelease --latest=false); fi
          gh release create "$GITHUB_REF_NAME" release/sid-scorte.zip release/system.json "${flags[@]}"
        env:
          GH_TOKEN: ${{ github.token }}
