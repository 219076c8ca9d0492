"""The expansion Marine Worlds."""
