"""A missing extra is refused with the command that installs it."""

import json

import pytest

from misheard import InputError
from misheard._plumbing.extras import require

GIT = {"url": "https://example.com/misheard.git", "vcs_info": {"vcs": "git", "commit_id": "abc"}}


@pytest.mark.parametrize(
    ("origin", "command"),
    [
        (GIT, 'pip install "misheard[audio] @ git+https://example.com/misheard.git@abc"'),
        ({"url": "file:///m.whl", "archive_info": {}}, 'pip install "misheard[audio] @ file:///m.whl"'),
        ({"url": "file:///clone", "dir_info": {"editable": True}}, 'pip install -e "file:///clone[audio]"'),
        (None, 'pip install ".[audio]" in a clone of misheard'),
    ],
)
def test_the_command_installs_from_where_misheard_came(tmp_path, monkeypatch, origin, command):
    record = tmp_path / "misheard-1.dist-info"
    record.mkdir()
    if origin:
        (record / "direct_url.json").write_text(json.dumps(origin))
    monkeypatch.syspath_prepend(tmp_path)
    with pytest.raises(InputError, match="no_such_module not found") as raised:
        require("audio", "json", "no_such_module")
    assert str(raised.value).endswith(command)
