"""Solo games that several people play with the same cards."""
