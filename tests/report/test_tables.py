import csv
import io

from misheard.formats import load_systems, load_testset
from misheard.report.tables import recording_rows, slot_rows, to_csv
from misheard.scoring import build_scores
from misheard.scoring.settings import Settings


def scorecard():
    testset = load_testset(
        [
            {"id": "a", "reference": "pin 4471", "hypothesis": "pin 4472", "pin:digits": "4471", "status": "vip"},
            {"id": "b", "reference": ""},
        ]
    )
    return build_scores(testset, load_systems(testset), Settings())


def test_each_recording_has_a_row_with_the_same_columns():
    first, second = recording_rows(scorecard())
    assert list(first) == list(second)
    assert (first["wer"], first["slots"], first["slots_correct"], first["tag_status"]) == (0.5, 1, 0, "vip")
    assert (second["status"], second["wer"], second["hypothesis"]) == ("missing", None, None)


def test_each_slot_has_a_row():
    [row] = slot_rows(scorecard())
    assert (row["id"], row["name"], row["expected"], row["heard"], row["verdict"]) == (
        "a",
        "pin",
        "4471",
        "4472",
        "wrong",
    )


def test_no_cell_runs_as_a_formula():
    cells = ["=1+1", "+44 7700", "-2", "@SUM(A1)", "\t=1", "Zoë, 0047", -2, None]
    data = to_csv([{"=tag": cell, "n": 1} for cell in cells])
    column = [row[0] for row in csv.reader(io.StringIO(data.decode("utf-8-sig")))]
    assert column == ["'=tag", "'=1+1", "'+44 7700", "'-2", "'@SUM(A1)", "'\t=1", "Zoë, 0047", "-2", ""]
