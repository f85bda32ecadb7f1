"""A buzzer box for party games.

`firstpress.rules` is the only module that other programs may import. The rest is private.
"""
