"""Optional parts of the install, and the one message for a part that is missing."""

import json
from importlib.util import find_spec

from misheard.errors import InputError


def require(extra: str, *modules: str) -> None:
    """Refuse unless these top-level modules, which `extra` installs, can be found. Imports none of them."""
    if missing := [module for module in modules if find_spec(module) is None]:
        raise InputError(
            f"This needs the `{extra}` extra, an optional part of the install ({', '.join(missing)} not found). "
            f"To add it: {_install_command(extra)}"
        )


def _install_command(extra: str) -> str:
    """From the clone, wheel or git commit that misheard itself came from, which installers record (PEP 610)."""
    from importlib.metadata import distributions

    recorded = next((found.read_text("direct_url.json") for found in distributions(name="misheard")), None)
    if not recorded:
        return f'pip install ".[{extra}]" in a clone of misheard'
    origin = json.loads(recorded)
    url, vcs = origin["url"], origin.get("vcs_info")
    if origin.get("dir_info", {}).get("editable"):
        return f'pip install -e "{url}[{extra}]"'
    source = f"{vcs['vcs']}+{url}@{vcs['commit_id']}" if vcs else url
    return f'pip install "misheard[{extra}] @ {source}"'
