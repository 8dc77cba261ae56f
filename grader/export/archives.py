"""Archives whose bytes depend on their contents alone, so that a repeat can be recognised."""

import bz2
import gzip
import io
import lzma
import tarfile
import zipfile
from collections.abc import Callable, Mapping

_TAR_COMPRESSIONS: dict[tuple[str, ...], Callable[[bytes], bytes]] = {
    (".tar",): bytes,
    (".tgz", ".gz"): lambda data: gzip.compress(data, mtime=0),
    (".tbz", ".tbz2", ".bz2"): bz2.compress,
    (".txz", ".xz"): lzma.compress,
}


def zipped(files: Mapping[str, bytes]) -> bytes:
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, data in files.items():
            member = zipfile.ZipInfo(name)
            member.external_attr = 0o644 << 16
            archive.writestr(member, data, zipfile.ZIP_DEFLATED)
    return buffer.getvalue()


def packed_as(suffix: str, name: str, data: bytes) -> bytes | None:
    """One file, in the kind of archive that ends so. None if there is no such kind."""
    if suffix in (".zip", ".jar"):
        return zipped({name: data})
    for suffixes, compress in _TAR_COMPRESSIONS.items():
        if suffix in suffixes:
            buffer, member = io.BytesIO(), tarfile.TarInfo(name)
            member.size = len(data)
            with tarfile.open(fileobj=buffer, mode="w") as archive:
                archive.addfile(member, io.BytesIO(data))
            return compress(buffer.getvalue())
    return None
