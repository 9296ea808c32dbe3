from misheard.cli import main

main(prog_name="misheard")
