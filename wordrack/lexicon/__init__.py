"""Word lists: reading people's files, indexing them, and looking words up."""

# The lists in wordrack/data, under each name that they answer to.
SHIPPED = {"sowpods": "sowpods", "twl06": "twl06", "twl": "twl06"}
