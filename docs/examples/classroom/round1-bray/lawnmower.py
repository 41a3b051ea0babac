"""The starter file, untouched."""


def main():
    pass


main()
