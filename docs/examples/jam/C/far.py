"""Reads a data file from outside its own folder, which the judge does not copy."""

with open("../notes.txt") as file:
    print(file.read())
