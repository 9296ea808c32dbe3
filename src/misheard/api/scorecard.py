"""What `misheard.score` returns."""

from typing import Any

import msgspec

from misheard.scoring.scores import Scores


class Scorecard(Scores):
    """Each system's figures in `systems`, and ways to show them, which are loaded on use."""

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
        from misheard.report.terminal import as_text

        return as_text(self)

    def __repr__(self) -> str:
        return f"<Scorecard of {', '.join(system.name for system in self.systems)} on {self.testset.name}>"

    def _repr_html_(self) -> str:
        from misheard.report.html.rendering import render_template
        from misheard.report.masking import mask_for

        mask = mask_for(self)
        systems = [
            msgspec.structs.replace(one, notes=mask(one.notes), conditions=mask(one.conditions)) for one in self.systems
        ]
        return render_template("notebook.html", systems=systems)
