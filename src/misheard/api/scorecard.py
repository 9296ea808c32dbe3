"""What `misheard.score` returns."""

from io import StringIO
from typing import Any, cast

import msgspec

from misheard.scoring.results import FORMAT, Result
from misheard.scoring.scores import Scores


class Scorecard(Scores):
    """Each system's figures in `systems`, and ways to show them, which are loaded on use."""

    def to_json(self) -> bytes:
        """What `misheard score --json` writes."""
        return msgspec.json.Encoder().encode_lines([Result(FORMAT, self.systems)])

    def to_dict(self) -> dict[str, Any]:
        return cast(dict[str, Any], msgspec.json.decode(self.to_json()))

    def to_html(self, *, redact: bool = False, show_values: bool = False) -> str:
        from misheard.report.html.scorecard import render

        return render(self, redact=redact, show_values=show_values)

    def recording_rows(self, *, show_values: bool = False) -> list[dict[str, Any]]:
        """A row for each recording and system, ready for a data frame."""
        from misheard.report.tables import recording_rows

        return recording_rows(self, show_values=show_values)

    def slot_rows(self, *, show_values: bool = False) -> list[dict[str, Any]]:
        """A row for each slot and system, ready for a data frame."""
        from misheard.report.tables import slot_rows

        return slot_rows(self, show_values=show_values)

    def __str__(self) -> str:
        from misheard.report.grid import console
        from misheard.report.terminal import show

        text = StringIO()
        show(console(text), self, ladder=self.settings.ladder)
        return text.getvalue()

    def __repr__(self) -> str:
        return f"<Scorecard of {', '.join(system.name for system in self.systems)} on {self.testset.name}>"

    def _repr_html_(self) -> str:
        from misheard.report.html.rendering import render_template
        from misheard.report.masking import mask_for

        return render_template("notebook.html", systems=list(map(mask_for(self).remarks, self.systems)))
