"""Question files: reading what hosts bring, keeping it, and writing it out again."""
