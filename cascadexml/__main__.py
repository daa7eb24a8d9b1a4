"""`python -m cascadexml` is the `cascadexml` command."""

from cascadexml.cli import main

if __name__ == "__main__":
    main(prog_name="cascadexml")
