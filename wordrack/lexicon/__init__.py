"""Word lists: reading people's files, indexing them, and looking words up."""
