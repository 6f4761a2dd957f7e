name: Set up
description: Node, a fixed version of Rust, and the caches

runs:
  using: composite
  steps:
    - uses: actions/setup-node@v5
      with:
        node-version: 20
        cache: npm
    # A newer clippy has new lints, so the runner's own Rust is not used.
    - run: |
        rustup toolchain install 1.95.0 --profile minimal --component clippy,rustfmt --target wasm32-unknown-unknown
        rustup default 1.95.0
      shell: bash
    - uses: actions/cache@v5
      with:
        path: |
          ~/.cache/heave-ho
          ~/.cargo/registry
          target
        key: tools-${{ runner.os }}-${{ hashFiles('Cargo.lock', 'scripts/toolchain.mjs', '.github/actions/**') }}
