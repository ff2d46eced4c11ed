"""Word lists: reading people's files, indexing them, and looking words up."""

import os

DATA_FOLDER = os.path.join(os.path.dirname(os.path.dirname(__file__)), "data")
# The lists in that folder, under each name that they answer to.
SHIPPED = {"sowpods": "sowpods", "twl06": "twl06", "twl": "twl06"}
