"""What the operating system says of a failure, as a message."""

from __future__ import annotations

import errno

from .message import phrase

_CAUSES = {
    errno.ENOENT: phrase("No such file or directory"),
    errno.EACCES: phrase("Permission denied"),
    errno.EPERM: phrase("Operation not permitted"),
    errno.EISDIR: phrase("Is a directory"),
    errno.ENOTDIR: phrase("Not a directory"),
    errno.EEXIST: phrase("File exists"),
    errno.ENAMETOOLONG: phrase("File name too long"),
    errno.ENOSPC: phrase("No space left on device"),
    errno.EDQUOT: phrase("Disk quota exceeded"),
    errno.ENOMEM: phrase("Cannot allocate memory"),
    errno.EFBIG: phrase("File too large"),
    errno.EROFS: phrase("Read-only file system"),
    errno.EIO: phrase("Input/output error"),
    errno.EADDRNOTAVAIL: phrase("Cannot assign requested address"),
}


def cause_of(error: OSError) -> object:
    """A rare failure keeps the system's own words."""
    if hasattr(error, "in_words"):
        return error
    return _CAUSES.get(error.errno or 0) or error.strerror or str(error)
