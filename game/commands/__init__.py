"""The commands of `cubitos`, one module each."""
