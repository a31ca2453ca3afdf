"""Whether auth.json holds tokens. Hermes' own reader will not do: it copies a damaged file."""

from datetime import UTC, datetime

from .messages import Json
from .peek import as_list, as_record, as_text, peek_json
from .place import Place
from .small_file import read_small_file


def read_logins(place: Place, providers: list[str]) -> tuple[list[str], list[Json], list[Json]]:
    """The files searched, the logins in them, and the files that cannot be read."""
    files: list[str] = []
    logins: list[Json] = []
    unreadable: list[Json] = []
    for folder in dict.fromkeys([place.home, place.root]):
        path, inherited = folder / "auth.json", folder != place.home
        file = read_small_file(path)
        if file or not inherited:
            files.append(str(path))
        if not file:
            continue
        store = None if file.fault else peek_json(path)
        if store is None:
            cause = file.fault or "syntax"
            unreadable.append({"file": str(path), "holds": "logins", "cause": cause})
        logins += [
            {"provider": provider, "file": str(path), "inherited": inherited, **login}
            for provider in providers
            for login in _logins_of(as_record(store), provider)
        ]
    return files, logins, unreadable


def _logins_of(store: Json, provider: str) -> list[Json]:
    own = as_record(store.get("providers")).get(provider)
    pool = as_list(as_record(store.get("credential_pool")).get(provider))
    entries = [(own, False), *((entry, True) for entry in pool)]
    return [
        {
            "pooled": pooled,
            "accessToken": _has(as_record(entry), "access_token"),
            "refreshToken": _has(as_record(entry), "refresh_token"),
            "unexpired": _is_future(as_text(as_record(entry).get("expires_at")) or ""),
        }
        for entry, pooled in entries
        if entry or entry == {}
    ]


def _has(entry: Json, key: str) -> bool:
    holders = (entry, as_record(entry.get("tokens")))
    return any((as_text(holder.get(key)) or "").strip() for holder in holders)


def _is_future(text: str) -> bool:
    try:
        time = datetime.fromisoformat(text)
    except ValueError:
        return False
    return time.replace(tzinfo=time.tzinfo or UTC) > datetime.now(UTC)
