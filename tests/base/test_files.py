import os
import resource
import signal

import pytest

from kyopro.base.errors import KyoproError
from kyopro.base.text.files import write_atomically


@pytest.fixture
def path(tmp_path):
    (tmp_path / "a").write_bytes(b"the old text")
    (tmp_path / "a").chmod(0o640)
    return tmp_path / "a"


def test_a_hard_link_follows_a_write(path):
    os.link(path, path.with_name("b"))
    write_atomically(path, b"new")
    assert {it.name: it.read_bytes() for it in path.parent.iterdir()} == {"a": b"new", "b": b"new"}


@pytest.mark.skipif(os.getuid() != 0, reason="only root can give a file away")
def test_the_owner_stays(path):
    os.chown(path, 1234, 5678)
    write_atomically(path, b"new")
    status = path.stat()
    assert (path.read_bytes(), status.st_uid, status.st_gid, status.st_mode & 0o777) == (b"new", 1234, 5678, 0o640)


@pytest.mark.parametrize("is_linked", [False, True])
@pytest.mark.parametrize("size", [5000, 50000])
def test_a_write_that_finds_no_room_loses_nothing(path, is_linked, size):
    assert signal.getsignal(signal.SIGXFSZ) == signal.SIG_IGN
    if is_linked:
        os.link(path, path.with_name("b"))
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (4096, limits[1]))
    try:
        with pytest.raises(KyoproError, match="cannot write"):
            write_atomically(path, b"x" * size)
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert {it.read_bytes() for it in path.parent.iterdir()} == {b"the old text"}
