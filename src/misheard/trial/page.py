"""A trial as one page that works offline and runs no script."""

from html import escape

from misheard.trial import plot
from misheard.trial.results import Trial, Tried
from misheard.trial.table import remarks, table
from misheard.wording import counted, spaced

STYLE = """
body { font: 15px/1.5 system-ui, sans-serif; color: #1f2933; max-width: 56rem; margin: 2rem auto; padding: 0 1rem }
table { border-collapse: collapse; margin: 1rem 0; font-variant-numeric: tabular-nums; display: block; overflow: auto }
th, td { padding: .25rem .7rem; border-bottom: 1px solid #e1e5ea; text-align: left }
.figures :is(th, td):nth-child(n+3) { text-align: right; white-space: nowrap }
.recommended { border-left: 4px solid #0b7a5c; padding: .3rem 1rem; background: #f0f9f5 }
.remark { color: #52606d; margin: .2rem 0 }
svg { max-width: 100% }
summary { cursor: pointer; padding: .2rem 0 }
"""


def render(trial: Trial) -> str:
    title = escape(f"Trial on {trial.test_set}")
    parts = [
        '<!doctype html><html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width">',
        """<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">""",
        f"<title>{title}</title><style>{STYLE}</style><h1>{title}</h1>",
        *(
            f'<p class="recommended"><b>Recommended: {escape(choice.name)}</b><br>{escape(" ".join(choice.reasons))}'
            for choice in trial.recommended
        ),
        _table(table(trial), "figures"),
        *(f'<p class="remark">{escape(remark)}</p>' for remark in remarks(trial)),
        "<h2>Slots lost against waiting time</h2>",
        plot.render(trial),
        "<h2>Who lost each slot</h2>",
        *(_losses(number, tried) for number, tried in enumerate(trial.settings, 1)),
    ]
    return "\n".join(parts) + "\n</html>\n"


def _losses(number: int, tried: Tried) -> str:
    rows = [
        [loss.slot.id, loss.slot.name, loss.slot.expected, loss.slot.heard or "", spaced(loss.slot.cause), loss.lost_by]
        for loss in tried.losses
    ]
    summary = f"{number}. {tried.name}: {counted(tried.lost, 'slot')} lost"
    stated = f"{tried.conditions.sound}; {tried.conditions.mode}; {tried.conditions.measured_by}. {tried.transcripts}"
    losses = _table([["recording", "slot", "expected", "heard", "cause", "lost by"], *rows], "losses") if rows else ""
    return f'<details><summary>{escape(summary)}</summary><p class="remark">{escape(stated)}</p>{losses}</details>'


def _table(rows: list[list[str]], kind: str) -> str:
    def cells(tag: str, row: list[str]) -> str:
        return "<tr>" + "".join(f"<{tag}>{escape(cell)}</{tag}>" for cell in row) + "</tr>\n"

    return f'<table class="{kind}">{cells("th", rows[0])}{"".join(cells("td", row) for row in rows[1:])}</table>'
