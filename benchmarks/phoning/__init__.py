"""The parts of benchmarks/phones.py."""
