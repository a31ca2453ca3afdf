"""`hermes profile export` blanks what looks like a secret, also in the plugin's own code."""

import re
from pathlib import Path

PLUGIN = Path(__file__).parents[1] / "hermes-plugin"
LIKE_A_SECRET = re.compile(
    r"\b[A-Z_\d]*(?:KEY|TOKEN|SECRET|PASSW|CREDENTIAL|AUTH)[A-Z_\d]*\s*=[^=]"
)


def test_no_constant_is_named_like_a_secret():
    found = [
        f"{path.name}: {name}"
        for path in PLUGIN.rglob("*.py")
        for name in LIKE_A_SECRET.findall(path.read_text("utf-8"))
    ]
    assert found == []
