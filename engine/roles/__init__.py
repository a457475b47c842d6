"""The parts that a language model plays."""
