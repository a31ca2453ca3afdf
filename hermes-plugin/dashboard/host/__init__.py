"""The Host of shared/board/host.ts, inside Hermes. It answers as electron/host does."""
