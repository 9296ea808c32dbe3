"""The `misheard` command. Each subcommand is a thin module of this package, imported on use."""

import atexit
import gc
import io
import os
import sys
from contextlib import suppress
from importlib import import_module
from typing import IO, Any

import click

from misheard.errors import InputError, fit_to_show

COLLECT_AFTER = 200_000  # allocations: scoring makes no cycles, and at the usual 700 the collector takes a tenth of it
INTERRUPTED = 130  # the exit status by which shells know Ctrl+C
EXIT_STATUS = "Exit status: 0 done, 1 a gate failed, 2 bad input or usage, or the run could not finish."
# The help's sections. An entry that is no command says where else to look.
SECTIONS = {
    "Start here": {"demo": "Score a small example, to see what misheard tells you."},
    "I have call logs": {"audit": "Find the values that went wrong in your calls. Needs no labels."},
    "I have a test set": {
        "score": "Did the values come through? Also gives the word error rate (WER).",
        "explain": "Show why one recording scored as it did.",
        "compare": "Which recognizer is better, and is that more than chance?",
        "gate": "Fail a build when the values or WER fall short.",
        "advise": "What to fix first.",
        "trend": "Show recorded runs over time, and name a slow decline.",
        "judge": "Ask language models whether transcripts are usable.",
    },
    "I am writing an agent": {
        "rehearse": "Have simulated callers ring it and be misheard. Does it get their values?",
        "(Python)": "misheard.Guard stops a wrong tool call; misheard.Capture collects a value.",
    },
    "Run a recognizer": {
        "transcribe": "Run a recognizer over a test set's audio.",
        "trial": "Try several of its settings, and recommend one.",
        "degrade": "Send audio down a simulated phone line.",
    },
    "Make a test set": {
        "synth": "Synthesize hard caller turns, with exact labels.",
        "label": "Listen to recordings and write down what was said.",
        "schema": "Print the JSON Schema of a file format.",
    },
}
COMMANDS = [name for entries in SECTIONS.values() for name in entries if name.isidentifier()]


class BadInput(click.ClickException):
    exit_code = 2

    def show(self, file: IO[Any] | None = None) -> None:
        with suppress(OSError):
            super().show(file)
        _drop_dead_streams()


def _drop_dead_streams() -> None:
    """Python flushes both on its way out, and would change the exit status over one that takes no more."""
    for stream in filter(None, (sys.stdout, sys.stderr)):
        try:
            stream.flush()
        except OSError:
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


class Commands(click.Group):
    """Lists the commands without importing them, and keeps exit status 1 for a gate that failed."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        return import_module(f"misheard.cli.{cmd_name}").command if cmd_name in COMMANDS else None

    def resolve_command(self, ctx: click.Context, args: list[str]) -> tuple[Any, Any, list[str]]:
        """Click suggests only commands that are loaded already."""
        if args[0] not in COMMANDS and not args[0].startswith("-") and not ctx.resilient_parsing:
            from difflib import get_close_matches

            hints = {name: f"Did you mean {name}?" for name in COMMANDS}
            hints |= {name.lower(): f"Use misheard.{name}, from Python." for name in ("Capture", "Guard")}
            near = [hints[name] for name in get_close_matches(args[0].lower(), hints, 1)]
            ctx.fail(" ".join([f"No such command {args[0]!r}.", *near]))
        return super().resolve_command(ctx, args)

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        width = max(map(len, COMMANDS))
        for title, entries in SECTIONS.items():
            with formatter.section(title):
                formatter.write_dl([(name.ljust(width), purpose) for name, purpose in entries.items()])

    def invoke(self, ctx: click.Context) -> Any:
        try:
            try:
                return super().invoke(ctx)
            finally:
                if sys.stdout:
                    sys.stdout.flush()
        except InputError as error:
            raise BadInput(str(error)) from None
        except BrokenPipeError:  # the reader has seen enough, as `head` soon has
            _drop_dead_streams()
            ctx.exit(BadInput.exit_code)
        except OSError as error:
            place = f" ({error.filename})" if error.filename else ""
            raise BadInput(f"Could not finish: {error.strerror or error}{place}.") from None
        except MemoryError:
            raise BadInput("Could not finish: out of memory.") from None
        except KeyboardInterrupt:
            click.echo("\nAborted!", err=True)
            ctx.exit(INTERRUPTED)
        except (click.ClickException, click.exceptions.Exit, click.Abort):
            raise
        except Exception:
            import traceback

            raise BadInput(f"Could not finish.\n{fit_to_show(traceback.format_exc())}") from None


@click.group(
    cls=Commands, epilog=EXIT_STATUS, context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 110}
)
@click.version_option(package_name="misheard")
def main() -> None:
    """Did speech-to-text get the values that decide a call: phone numbers, codes, dates, names?"""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # redirected on Windows, it lacks most of what callers' names hold
    gc.set_threshold(COLLECT_AFTER)
    atexit.register(gc.freeze)  # or the interpreter would search everything for cycles on its way out
