"""Finding out what is wrong with a box, and saying how to put it right."""
