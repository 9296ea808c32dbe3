import pytest

from misheard._plumbing.output_kinds import Kind, remember
from misheard._plumbing.outputs import check_outputs
from misheard._plumbing.writing import keep_private, write_whole
from misheard.errors import InputError

RESULT = b'{"format":1,"systems":[]}'


def mode(path):
    return path.stat().st_mode & 0o777


@pytest.fixture
def out(tmp_path):
    return tmp_path / "out.json"


@pytest.mark.parametrize("held", [b"", RESULT])
def test_an_empty_file_or_an_earlier_output_is_replaced(out, held):
    out.write_bytes(held)
    check_outputs([(out, Kind.RESULT)])
    write_whole(out, b"new")
    assert out.read_bytes() == b"new"


@pytest.mark.parametrize("kind", list(Kind))
def test_a_users_file_takes_force(out, kind):
    out.write_text('{"id":"c1","text":"paid for"}\n')
    with pytest.raises(InputError, match="--force"):
        check_outputs([(out, kind)])
    check_outputs([(out, kind)], force=True)


def test_an_output_of_another_kind_is_kept(out):
    out.write_bytes(RESULT)
    with pytest.raises(InputError, match="is not a comparison"):
        check_outputs([(out, Kind.COMPARISON)])


def test_a_read_only_output_is_kept(out):
    out.write_bytes(RESULT)
    out.chmod(0o444)
    with pytest.raises(InputError, match="read-only"):
        check_outputs([(out, Kind.RESULT)])


def test_an_input_is_kept_even_with_force(out, tmp_path):
    out.touch()
    (tmp_path / "link").symlink_to(out)
    for target, source in ((out, out), (tmp_path / "link", out), (out, tmp_path)):
        with pytest.raises(InputError, match="is an input"):
            check_outputs([(target, Kind.RESULT)], [source], force=True)


def test_two_names_of_one_path_are_refused(out, tmp_path):
    (tmp_path / "link").symlink_to(tmp_path)
    with pytest.raises(InputError, match="Two outputs"):
        check_outputs([(out, Kind.RESULT), (tmp_path / "link" / out.name, Kind.REPORT)], force=True)


def test_a_folder_is_no_place_for_output(tmp_path):
    with pytest.raises(InputError, match="it is a folder"):
        check_outputs([(tmp_path, Kind.RESULT)])


def test_an_output_without_a_mark_is_ours_until_it_is_edited(out):
    write_whole(out, b"Siobhan\n")
    remember(out, Kind.KEY_TERMS)
    check_outputs([(out, Kind.KEY_TERMS)])
    out.write_text("Siobhan\nNiamh\n")
    with pytest.raises(InputError, match="is not a list of key terms"):
        check_outputs([(out, Kind.KEY_TERMS)])


def test_a_failed_write_leaves_the_old_file_and_nothing_else(out, tmp_path):
    def chunks():
        yield b"new"
        raise KeyboardInterrupt

    out.write_text("old")
    with pytest.raises(KeyboardInterrupt):
        write_whole(out, chunks())
    assert (out.read_text(), list(tmp_path.iterdir())) == ("old", [out])


def test_a_killed_runs_part_is_cleared_and_a_live_runs_is_not(out, tmp_path):
    def chunks():
        check_outputs([(tmp_path / "other.json", Kind.RESULT)])
        yield b"new"

    write_whole(out, chunks())
    assert out.read_text() == "new"
    (tmp_path / ".0123456789abcdef.part").write_text("half")
    check_outputs([(tmp_path / "other.json", Kind.RESULT)])
    assert list(tmp_path.iterdir()) == [out]


def test_what_is_private_stays_so(out, tmp_path):
    copy, cache, older = (tmp_path / name for name in ("copy", "cache", "older"))
    out.touch(0o600)
    older.touch(0o644)
    write_whole(out, b"new")
    write_whole(copy, b"new", like=out)
    keep_private(cache, like=out)
    keep_private(older, like=out)
    assert [mode(path) for path in (out, copy, cache, older)] == [0o600] * 4
