"""The web page and its HTTP API. This package needs the extra `web`."""
