"""How the eight runners are built and how they move."""
