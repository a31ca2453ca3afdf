"""The Host of shared/host/host.ts, inside Hermes. It answers as electron/host does."""
