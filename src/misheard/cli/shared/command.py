"""A command whose help opens with the few options that most people need."""

from typing import Any

import click


class Command(click.Command):
    """`without` names those of a shared group of options that would do nothing here."""

    def __init__(self, *args: Any, everyday: str, without: str = "", **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.everyday = everyday.split()
        self.params = [option for option in self.params if option.opts[0] not in without.split()]

    def format_options(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        options = [one for one in self.get_params(ctx) if isinstance(one, click.Option)]
        rows = {option.opts[0]: row for option in options if (row := option.get_help_record(ctx))}
        with formatter.section("Options"):
            formatter.write_dl([rows.pop(flag) for flag in self.everyday])
        with formatter.section("More options"):
            formatter.write_dl([*rows.values()])
