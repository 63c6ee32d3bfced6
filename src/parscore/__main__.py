"""`python -m parscore` is the `parscore` command."""

from parscore.cli.app import main

if __name__ == "__main__":
    main()
