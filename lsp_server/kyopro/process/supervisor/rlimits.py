"""The limits that Unix programs inherit."""

import sys


def set_limit(name: str, wanted: int, only_raise: bool = False) -> None:
    """Set a limit as near to `wanted` as the system allows.

    `name` is as in RLIMIT_STACK. Windows has no such limits.
    """
    if sys.platform == "win32":
        return
    import resource

    kind = getattr(resource, f"RLIMIT_{name}")
    now, most = resource.getrlimit(kind)
    if only_raise and (now == resource.RLIM_INFINITY or now >= wanted):
        return
    try:
        resource.setrlimit(kind, (wanted if most == resource.RLIM_INFINITY else min(wanted, most), most))
    except (ValueError, OSError):
        return  # macOS refuses some sizes of stack that are below its own hard limit.
