"""The five fair and square numbers up to 1000, which are enough for the first set."""

SQUARES = [1, 4, 9, 121, 484]
