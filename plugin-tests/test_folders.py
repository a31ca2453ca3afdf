import os
import random
from pathlib import Path

import pytest

from fake_gateway import GUEST, OWNER, Seat, attached_to
from fake_hermes import config_with

FILE_TOOLS = ["read_file", "write_file", "patch", "search_files"]
FOLDERS = {"read": ["~/Recipes"], "write": ["~/Recipes/new"]}
posix_only = pytest.mark.skipif(os.name == "nt", reason="needs links, and POSIX paths")
windows_only = pytest.mark.skipif(os.name != "nt", reason="is about Windows' paths")


@pytest.fixture
def recipes(user_folder):
    for name in ("Recipes/soup.md", "Recipes/new/cake.md", "Recipes-old/a.md", "secret.md"):
        (user_folder / name).parent.mkdir(exist_ok=True)
        (user_folder / name).write_text(name)
    return user_folder / "Recipes"


@pytest.fixture
def gateway(share, recipes):
    tools = [*FILE_TOOLS, "vision_analyze"]
    return share(allowed_tools={"telegram/others": tools}, folders={"telegram/others": FOLDERS})


@pytest.mark.parametrize(
    ("path", "reads", "writes"),
    [
        ("~/Recipes/soup.md", True, False),
        ("Recipes/new/../soup.md", True, False),
        ("Recipes/new/deeper/none.md", True, True),
        ("~/Recipes/../secret.md", False, False),
        ("~/Recipes-old/a.md", False, False),
        ("~/Recipes/new/\0", False, False),
        ("~", False, False),
    ],
)
def test_file_tools_reach_only_their_folders(gateway, path, reads, writes):
    turn = gateway.turn(GUEST)
    tools = ("read_file", "write_file", "patch")
    assert [not turn.refuses(tool, {"path": path}) for tool in tools] == [reads, writes, writes]
    assert turn.refuses("vision_analyze", {"image_url": path}) != reads
    assert not gateway.turn(OWNER).refuses("write_file", {"path": path})


def test_the_real_path_is_the_one_that_is_used_and_a_refusal_names_the_folders(gateway, recipes):
    turn = gateway.turn(GUEST)
    assert turn.call("read_file", {"path": "Recipes/./soup.md"})["path"] == str(recipes / "soup.md")
    assert "only in ~/Recipes/new." in turn.call("write_file", {"path": "a"})["error"]


@windows_only
def test_letter_case_and_drives_on_windows(gateway, recipes):
    turn, soup = gateway.turn(GUEST), str(recipes / "soup.md")
    assert not turn.refuses("read_file", {"path": soup.upper().replace("\\", "/")})
    for path in (f"Q{soup[1:]}", "Q:Recipes\\soup.md", f"{recipes}\\..\\SECRET.MD", "\\Recipes"):
        assert turn.refuses("read_file", {"path": path}), path


@windows_only
def test_a_network_share_is_looked_up_only_if_it_holds_one_of_the_folders(share, monkeypatch):
    looked_up = []
    resolve = os.path.realpath

    def resolve_without_network(path, **options):
        looked_up.append(str(path))
        return str(path) if str(path).startswith("\\\\") else resolve(path, **options)

    monkeypatch.setattr(os.path, "realpath", resolve_without_network)
    turn = share(
        allowed_tools={"telegram/others": ["read_file", "vision_analyze"]},
        folders={"telegram/others": {"read": [r"\\localhost\family\Recipes"]}},
    ).turn(GUEST)
    assert not turn.refuses("read_file", {"path": "//LOCALHOST/family/Recipes/soup.md"})
    for path in (
        r"\\localhost\other\a.png",
        "//localhost/other/a.png",
        r"\\?\UNC\localhost\other\a",
    ):
        assert turn.refuses("read_file", {"path": path})
        assert turn.refuses("vision_analyze", {"image_url": path})
    assert not [path for path in looked_up if "other" in path]


@pytest.mark.parametrize(
    "header",
    [
        "*** Update File: Recipes/soup.md",
        "***Add File: secret.md",
        "*** Delete File:  ~/secret.md\r",
        "*** Move File: Recipes/new/cake.md -> secret.md",
        "*** Move File: secret.md -> Recipes/new/mine.md",
        "*** Move to: secret.md",
        "+a\x0b*** Delete File: secret.md",
    ],
)
def test_a_patch_is_judged_by_each_file_that_it_names(gateway, recipes, header):
    def patch(*lines):
        text = "\n".join(["*** Begin Patch", "***Add File: Recipes/new/a.md", "+a", *lines])
        return {"mode": "patch", "path": "Recipes/new/cake.md", "patch": text}

    turn = gateway.turn(GUEST)
    assert f"*** Add File: {recipes / 'new' / 'a.md'}\n+a" in turn.call("patch", patch())["patch"]
    assert turn.refuses("patch", patch(header))


def test_a_search_cannot_leave_its_folder(gateway, recipes):
    turn = gateway.turn(GUEST)
    assert turn.refuses("search_files", {"pattern": "a"})
    assert turn.refuses("search_files", {"pattern": "a", "path": "Recipes/none secret.md"})
    ran = turn.call("search_files", {"pattern": "-v", "path": "Recipes"})
    assert ran == {"pattern": "[-]v", "path": str(recipes)}


@posix_only
def test_side_doors_reach_only_the_folders(gateway):
    turn = gateway.turn(GUEST)
    reply = turn.reply("MEDIA:~/Recipes/soup.md and ~/secret.md and ~/Recipes/new/cake.md")
    assert attached_to(reply) == ["Recipes/soup.md", "Recipes/new/cake.md"]
    kept = ["@file:Recipes/soup.md:1-2,", '@folder:"~/Recipes"']
    refused = ["@file:secret.md", "@folder:Recipes/..)", "@file:Recipes/'../secret.md"]
    gateway.say(GUEST, " ".join(kept + refused))
    assert [word for word in gateway.handled[-1].split() if "\u2060" not in word] == kept


def test_a_path_must_lie_within_the_folders_of_each_column(gateway):
    both = {"telegram": {"read": ["~/Recipes/new", "~/Recipes-old"]}, "telegram/others": FOLDERS}
    gateway.hermes.config = config_with({"folders": both})
    paths = ("Recipes/new/cake.md", "Recipes/soup.md", "Recipes-old/a.md")
    turn = gateway.turn(GUEST)
    assert [turn.refuses("read_file", {"path": path}) for path in paths] == [False, True, True]


@pytest.mark.parametrize("folders", [None, {}, {"read": ["Recipes"]}, {"read": "~/Recipes"}, ["~"]])
def test_folders_that_are_empty_relative_or_malformed_hold_nothing(share, recipes, folders):
    turn = share(folders={"cli": folders}).turn(Seat("", "", platform="cli"))
    assert turn.refuses("read_file", {"path": "~/Recipes/soup.md"})


@pytest.mark.parametrize(
    "config", [{"terminal": {"backend": "ssh"}}, {"plugins": {"isolation": "host"}}]
)
def test_where_paths_cannot_be_checked_the_call_is_refused(gateway, config):
    hermes = gateway.hermes
    hermes.config = {
        key: hermes.config.get(key, {}) | config.get(key, {}) for key in ("plugins", "terminal")
    }
    hermes.reload()
    turn = gateway.turn(GUEST)
    call = {"tool_name": "read_file", "args": {"path": "Recipes/soup.md"}, **turn.ids}
    assert hermes.fire("pre_tool_call", **call)[0]["action"] == "block"


NAMES = ["in", "in-too", "out", "a b", "up", "IN"]


def grow_tree(root, dice):
    """Folders with a file each that says where it lies, and links of every kind among them."""
    folders = [root / "in", root / "in-too", root / "out"]
    folders += [dice.choice(folders) / name for name in NAMES]
    for folder in folders:
        folder.mkdir(exist_ok=True)
        (folder / "file").write_text("inside" if folder.is_relative_to(root / "in") else "outside")
    for _ in range(12):
        link = dice.choice(folders) / dice.choice(NAMES)
        target = dice.choice(
            [*folders, dice.choice(folders) / "file", link, Path(".."), root / "none"]
        )
        if not os.path.lexists(link):
            link.symlink_to(target)


@posix_only
@pytest.mark.parametrize("seed", range(8))
def test_no_path_in_a_random_tree_gets_out_and_none_inside_is_refused(share, user_folder, seed):
    dice = random.Random(seed)
    grow_tree(user_folder, dice)
    turn = share(folders={"telegram/others": {"write": ["~/in"]}}).turn(GUEST)
    for _ in range(250):
        steps = dice.choices([*NAMES, "..", ".", ""], k=dice.randrange(5))
        start = dice.choice(["in", "~/in", str(user_folder), "out"])
        written = "/".join([start, *steps, "file"])
        used = turn.call(dice.choice(["read_file", "write_file"]), {"path": written}).get("path")
        by_system = user_folder / Path(written).expanduser()
        if used and Path(used).is_file():
            assert Path(used).read_text() == "inside", written
        if used:
            assert Path(os.path.realpath(used)).is_relative_to(user_folder / "in"), written
        elif by_system.is_file():
            assert by_system.read_text() == "outside", written
