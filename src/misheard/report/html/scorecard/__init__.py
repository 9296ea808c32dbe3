"""A scorecard as one page that works offline.

Tables and the plot are written here, through templates that escape all text. The failures travel as JSON, and the
page's script shows a screenful at a time. Redaction happens before the templates: what is masked is not in the file.
"""

from collections import defaultdict
from collections.abc import Callable
from functools import cache
from os.path import realpath

from misheard.analysis import captures
from misheard.analysis.comparison import Comparison, compare
from misheard.records import TestSet
from misheard.report import rules
from misheard.report.html.clips import Clips
from misheard.report.html.rendering import render_template
from misheard.report.html.scorecard.failures import list_failures
from misheard.report.html.scorecard.views import system_view
from misheard.report.masking import Mask, mask_for
from misheard.report.redaction import without_ids
from misheard.scoring import Scores
from misheard.slots.causes import MEANINGS


def render(
    card: Scores, *, comparison: Comparison | None = None, redact: bool = False, show_values: bool = False
) -> str:
    """The page. Several systems are compared, unless that is done already.

    `redact` drops all that callers said. A `comparison` must then be of a scorecard that is `without_ids`, as this is.
    """
    if redact and comparison is None:
        card = without_ids(card)
    if comparison is None and len(card.systems) > 1:
        comparison = compare(card)
    as_captured = captures.with_captures(card)
    mask = mask_for(card, show_values=show_values)
    views = [system_view(card, as_captured, position, mask, redact=redact) for position in range(len(card.systems))]
    best = next(view for view in views if comparison is None or view.result.name == comparison.systems[0].name)
    clips = Clips(card.testset.folder, _holds_a_secret(card.testset, mask))
    failures = {
        view.position: list_failures(as_captured, view, clips, mask, redact=redact)
        for view in sorted(views, key=lambda view: view is not best)  # the system shown first gets audio first
    }
    meanings = dict[str, str](MEANINGS.items(), extraction=captures.MEANING)
    return render_template(
        "scorecard/page.html",
        scripts=["browsing.js", "scorecard/page.js"],
        data={"systems": failures, "clips": clips.sources, "meanings": meanings, "rules": rules.MEANINGS},
        testset=card.testset.name,
        views={view.result.name: view for view in views},
        best=best,
        comparison=comparison,
        redact=redact,
        meanings=meanings,
        has_confusions=card.settings.details,
        has_secrets=mask.has_met_secrets,
        linked_clips=clips.linked,
    )


def _holds_a_secret(testset: TestSet, mask: Mask) -> Callable[[str], bool]:
    """Tells it of a file of audio, which several rows may name, in several ways."""
    place_of = cache(lambda audio: realpath(testset.folder / audio))
    rows = defaultdict(list)
    for row in testset.listed or testset.recordings:
        if row.audio:
            rows[place_of(row.audio)].append(row.id)
    return cache(lambda audio: any(map(mask.of, rows[place_of(audio)])))
