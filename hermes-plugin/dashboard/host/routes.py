"""One route for each call of the Host. An expected refusal is a value in a 200 body."""

import json
from typing import Annotated

from fastapi import APIRouter, Body, Depends, HTTPException, Response
from fastapi import Query as Parameter

from .config import read_config, write_config
from .environment import inherited
from .gates import read_gate_files
from .home import read_home
from .messages import DONE, Json, present
from .place import Place, locate, machine
from .probe import Probe, probe
from .records import read_descriptions
from .store import Store
from .surroundings import Query, read_surroundings
from .usage import UsageQuestion, read_usage

# Goes up, here and in rest-host.ts, when a release's panel needs other answers than the last.
PROTOCOL = 2

router = APIRouter()
inherited()  # Now, while the files still say what Hermes took from them.


def _located(profile: str = "") -> Place:
    place = locate(profile)
    if place is None:
        # Not 404, by which Hermes says that the plugin is off.
        raise HTTPException(400, "There is no such profile.")
    return place


Located = Annotated[Place, Depends(_located)]


def _expected(
    place: Located,
    path: Annotated[str, Parameter(alias="expectedPath")],
    expected_machine: Annotated[str, Parameter(alias="expectedMachine")],
) -> Place:
    """The desktop app sends each request to the profile and connection that are open by then."""
    if (path, expected_machine) != (str(place.config), machine()):
        raise HTTPException(409, "Another config is open now.")
    return place


Expected = Annotated[Place, Depends(_expected)]


def _looked_at(place: Expected, of: str = "") -> Place:
    """Routes that only read can be asked about another profile."""
    return _located(of) if of else place


LookedAt = Annotated[Place, Depends(_looked_at)]
Text = Annotated[str, Body(embed=True)]


def _escaped(answer: object) -> Response:
    """Others' JSON may hold lone surrogates, which UTF-8 cannot carry."""
    return Response(json.dumps(answer), media_type="application/json")


def _described(place: Place) -> Json:
    return {"configPath": str(place.config), "home": str(place.home), "profile": place.profile}


@router.get("/place")
def get_place(place: Located) -> Json:
    return {"place": _described(place), "machine": machine(), "protocol": PROTOCOL}


@router.get("/profiles")
def get_profiles(place: Expected) -> list[Json]:
    return [_described(each) for each in place.profiles()]


@router.get("/gates")
def get_gates(place: LookedAt) -> Response:
    return _escaped(read_gate_files(place))


@router.get("/config")
def get_config(place: LookedAt) -> Json:
    return read_config(place)


@router.put("/config")
def put_config(
    place: Expected, text: Text, revision: Annotated[str, Body(alias="baseRevision")]
) -> Json:
    return write_config(place, text, revision)


@router.get("/home")
def get_home(place: LookedAt) -> Response:
    return _escaped(read_home(place))


@router.get("/descriptions")
def get_descriptions(place: Expected, server: str) -> Response:
    return _escaped(read_descriptions(place, server))


@router.post("/surroundings")
def post_surroundings(place: LookedAt, query: Query) -> Response:
    return _escaped(read_surroundings(place, query))


@router.post("/usage")
def post_usage(place: LookedAt, question: UsageQuestion) -> Response:
    """Not `async`, so that it runs in a thread of its own."""
    return _escaped(read_usage(place, question))


@router.post("/probe")
def post_probe(place: Expected, asked: Probe) -> Json:
    return probe(place, asked)


@router.get("/store/names")
def get_names(place: LookedAt, folder: str) -> list[str]:
    return Store(place).names(folder)


@router.get("/store/file")
def get_file(place: LookedAt, name: str) -> Json:
    return present(text=Store(place).read(name))


@router.put("/store/file")
def put_file(place: Expected, name: str, text: Text) -> Json:
    return Store(place).write(name, text)


@router.delete("/store/file")
def delete_file(place: Expected, name: str) -> Json:
    Store(place).remove(name)
    return DONE
