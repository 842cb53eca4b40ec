# A workspace of its own, so that `npm test` does not install the peers.
overrides:
  # The copy that the tools' schemas come from. A second one would slow a peer's start.
  zod: link:../node_modules/zod
