"""The part of the plugin that runs in every Hermes process."""
