# Copy to .github/workflows/. The variable CLONE_URL is the address of your clone of rummage,
# and "npm start" serves the app on port 3000.
name: rummage
on:
  workflow_dispatch:
  schedule:
    - cron: "17 2 * * *"
permissions:
  contents: read
jobs:
  build:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/setup-go@v5
        with:
          go-version: "1.26"
          cache: false
      - env:
          CLONE_URL: ${{ vars.CLONE_URL }}
        run: |
          git clone --depth 1 "$CLONE_URL" rummage
          make -C rummage build
      - uses: actions/upload-artifact@v4
        with:
          name: program
          path: rummage/bin/rummage

  explore:
    needs: build
    runs-on: ubuntu-latest # has Chrome
    timeout-minutes: 30
    strategy:
      fail-fast: false
      matrix:
        shard: [1, 2, 3, 4]
    steps:
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with:
          name: program
          path: ${{ runner.temp }}
      - run: |
          sudo install "$RUNNER_TEMP/rummage" /usr/local/bin/
          npm ci
      # Faults, which are exit 1, are left for the merge to annotate and to fail on.
      - name: Explore
        env:
          SHARD: ${{ matrix.shard }}/${{ strategy.job-total }}
        run: |
          GITHUB_ACTIONS=false rummage run localhost:3000 --start "npm start" --for 10m \
            --seed "$GITHUB_RUN_ID" --shard "$SHARD" --out results || [ $? -eq 1 ]
      - uses: actions/upload-artifact@v4
        if: ${{ !cancelled() }}
        with:
          name: shard-${{ matrix.shard }}
          path: results
          overwrite: true

  merge:
    needs: explore
    if: ${{ !cancelled() && needs.explore.result != 'skipped' }}
    runs-on: ubuntu-latest
    steps:
      # The scripts name the project's oracles and login, and annotations sit on its lines.
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with:
          name: program
          path: ${{ runner.temp }}
      - run: sudo install "$RUNNER_TEMP/rummage" /usr/local/bin/
      - uses: actions/download-artifact@v4
        with:
          pattern: shard-*
          path: shards
      - name: Merge
        run: rummage merge shards --out merged
      - uses: actions/upload-artifact@v4
        if: ${{ !cancelled() }}
        with:
          name: rummage
          path: merged
          overwrite: true
