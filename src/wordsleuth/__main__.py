"""`python -m wordsleuth`."""

from wordsleuth.cli import main

if __name__ == "__main__":
    main()
