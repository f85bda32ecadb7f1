"""Pages for phones and a TV. Nothing imports aiohttp until the web is switched on.

`switch`, `seating` and `publisher` run on the daemon's loop. The rest runs on the web's thread.
"""
